-- A term has the lemma of its noun, and its other words as they are written.
-- inputs: mentions, tokens
with touched as (
    select rowid, *, string_split(term, ' ') as parts, word_count - words_after as noun_place
    from mentions
    where sentence_id in (select sentence_id from tokens)
)

select
    touched.rowid,
    array_to_string(
        parts[:noun_place - 1]
        || [coalesce(nouns.word, parts[noun_place])]
        || parts[noun_place + 1:],
        ' '
    ) as term,
    coalesce(firsts.word_id, touched.first_id) as first_id,
    coalesce(nouns.word_id, touched.noun_id) as noun_id,
    coalesce(lasts.word_id, touched.last_id) as last_id
from touched
left join tokens as nouns using (sentence_id, position)
left join tokens as firsts
    on
        touched.sentence_id = firsts.sentence_id
        and touched.position - noun_place + 1 = firsts.position
left join tokens as lasts
    on touched.sentence_id = lasts.sentence_id and touched.position + words_after = lasts.position
where coalesce(firsts.word_id, nouns.word_id, lasts.word_id) is not null;
