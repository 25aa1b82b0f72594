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

-- The concepts whose tops are wanted, with all their ancestors.
create or replace temp view climbers as
select slot_id, concept_id from slot_classes;

-- What the view `_statistics` reads. A child that the predicate never takes needs no row.
create or replace temp view _cells as
select
    slot_classes.slot_id,
    null::varchar as model,
    null::varchar as relation,
    null::varchar as predicate,
    families.parent_id,
    slot_classes.estimate as own,
    families.child_total,
    families.total,
    families.df
from slot_classes
inner join families using (relation_id, concept_id)
where families.df > 0;
