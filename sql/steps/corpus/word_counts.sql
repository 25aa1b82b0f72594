-- A word of an imported triple counts as seen that many times.
-- inputs: form_counts, imported
select word_id, sum(freq) as freq
from (
    select word_id, freq from form_counts
    union all
    select noun_id, freq from imported
    union all
    select predicate_id, freq from relation_kinds(named := imported) where not is_mutual
)
where word_id >= 0
group by all;
