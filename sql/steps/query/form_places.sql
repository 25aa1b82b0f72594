-- The first places of a word, and of the tokens that are written as it was typed but count as
-- another word: found as a form of find, and York in New York.
with wanted as (
    select _forms.form_id
    from _forms
    left join _words using (word_id)
    where
        (_words.word = $word and _words.pos = $pos)
        or (
            _words.word is distinct from $word
            and if(_forms.pos = 'name', _forms.form = $typed, lower(_forms.form) = lower($typed))
        )
)

select sentence_id, position
from _tokens
semi join wanted using (form_id)
anti join _repeats using (sentence_id)
where sentence_id <= $last
order by all
limit $limit;
