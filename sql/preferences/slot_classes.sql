-- F(c,v) for the slots in `wanted`.
create or replace temp table slot_classes as
select
    split.slot_id,
    split.relation_id,
    _closure.ancestor_id as concept_id,
    sum(split.estimate) as estimate
from split
inner join _closure using (concept_id)
where split.slot_id in (select slot_id from wanted)
group by all;
