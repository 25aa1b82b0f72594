-- inputs: occurrences, tokens
with touched as (
    select rowid, * from occurrences where sentence_id in (select sentence_id from tokens)
)

select
    touched.rowid,
    coalesce(nouns.word_id, touched.noun_id) as noun_id,
    coalesce(predicates.word_id, touched.predicate_id) as predicate_id
from touched
left join tokens as nouns
    on touched.sentence_id = nouns.sentence_id and touched.noun_position = nouns.position
left join tokens as predicates
    on
        touched.sentence_id = predicates.sentence_id
        and touched.predicate_position = predicates.position
where nouns.word_id is not null or predicates.word_id is not null;
