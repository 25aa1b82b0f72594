-- What the network reads of each form: the vector of its lemma or else of itself, its place among
-- the function words $cues or else its part of speech, and whether it is inflected or a name.
-- inputs: made_up, vector_words
with every_form as (
    select form_id, lower(form) as form, lower(lemma) as lemma, pos, word_id from _forms
    union all
    select ends.form_id, lower(_words.word), lower(_words.word), _words.pos, word_id
    from (
        select noun_form_id as form_id, noun_id as word_id from made_up
        union
        select predicate_form_id, predicate_id from made_up
    ) as ends
    inner join _words using (word_id)
)

select
    every_form.form_id,
    if(every_form.pos in ('noun', 'name'), every_form.word_id, -1) as word_id,
    coalesce(by_lemma.vector_row, by_form.vector_row, -1) as vector_row,
    coalesce(by_lemma.rate, by_form.rate, 0) as rate,
    list_position($parts, every_form.pos) - 1 as pos,
    coalesce(len($parts) + list_position($cues, every_form.lemma), list_position($parts, pos))
        as cue,
    (every_form.form <> every_form.lemma)::int + 2 * (every_form.pos = 'name')::int as shape
from every_form
left join vector_words as by_lemma on every_form.lemma = by_lemma.word
left join vector_words as by_form on every_form.form = by_form.word;
