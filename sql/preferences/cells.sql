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
