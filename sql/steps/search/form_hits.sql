-- The uses of a word, and the tokens that are written as it was typed but count as another word:
-- found as a form of find, and York in New York.
with wanted as (
    select _forms.form_id
    from _forms
    left join (select * from _words where word = $word) as own using (word_id)
    where
        own.pos = $pos
        or (
            own.word is null
            and if(_forms.pos = 'name', _forms.form = $typed, lower(_forms.form) = lower($typed))
        )
)

select sentence_id, position, position as last from _tokens semi join wanted using (form_id);
