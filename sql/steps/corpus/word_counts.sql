-- A word of an imported triple counts as seen that many times.
-- inputs: tokens, imported
select word_id, sum(freq) as freq
from (
    select _forms.word_id, counts.freq
    from (select form_id, count(*) as freq from tokens group by all) as counts
    inner join _forms using (form_id)
    union all
    select noun_id, freq from imported
    union all
    select predicate_id, freq from relation_kinds(named := imported) where not is_mutual
)
where word_id >= 0
group by all;
