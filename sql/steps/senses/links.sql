-- The occurrences of the sentences from $first to $last, with the number of each one's kind of
-- relation in $kinds.
-- inputs: occurrences
select
    sentence_id,
    noun_position,
    predicate_position,
    list_position($kinds, split_part(relation, '_', 1))::tinyint - 1 as kind
from occurrences
where sentence_id between $first and $last;
