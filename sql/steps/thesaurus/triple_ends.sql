-- Each headword at either end of a triple, with the word at the other.
-- inputs: triples, headwords
with both_ends as (
    select noun_id as word_id, true as is_noun, relation, predicate_id as other_id, freq
    from triples
    union all
    select predicate_id, false, relation, noun_id, freq from triples
)

select headwords.entry_id, both_ends.* exclude (word_id)
from both_ends
inner join headwords using (word_id);
