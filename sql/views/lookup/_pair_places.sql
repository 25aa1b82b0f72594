-- Each occurrence, seen from both ends.
with both_ends as (
    select noun_id as word_id, predicate_id as other_id, relation, sentence_id, noun_position as position
    from _occurrences
    union all
    select predicate_id, noun_id, relation, sentence_id, predicate_position
    from _occurrences
    where relation <> 'and_or'
)

select
    own.word,
    own.pos,
    both_ends.relation,
    others.word as collocate,
    both_ends.sentence_id,
    both_ends.position
from both_ends
inner join _words as own using (word_id)
inner join _words as others on both_ends.other_id = others.word_id;
