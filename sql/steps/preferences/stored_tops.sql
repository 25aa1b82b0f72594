-- inputs: split, groups, priors
select
    split.slot_id,
    priors.noun_id,
    split.sense_id,
    coalesce(groups.top_id, (select concept_id from _root)) as top_id,
    split.factor,
    nullif(split.prior, priors.prior) as prior
from split
inner join priors using (sense_id)
left join groups using (group_id)
order by split.slot_id, split.group_id, split.sense_id;
