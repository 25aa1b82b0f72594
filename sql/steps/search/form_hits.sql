-- The uses of a word, and the tokens that are written as it was typed but count as another word:
-- found as a form of find, and York in New York.
with own as (
    select word_id, pos from _words where word = $word
),

wanted as (
    select form_id from _forms where word_id in (select word_id from own where pos = $pos)
    union all
    select form_id
    from _forms
    anti join own using (word_id)
    where
        initials = left(lower($typed), 2)
        and if(pos = 'name', form = $typed, lower(form) = lower($typed))
)

select sentence_id, position, position as last from _tokens semi join wanted using (form_id);
