-- inputs: headwords, weights
select headwords.entry_id, coalesce(sums.mass, 0) as mass
from headwords
left join (select entry_id, sum(weight::double) as mass from weights group by all) as sums
    using (entry_id)
order by headwords.entry_id;
