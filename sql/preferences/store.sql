insert into _slots
select slot_id, $model_id, relation_id, relation, predicate, freq, total from slots;

insert into _nouns
select noun_id, $model_id, noun from nouns
order by noun_id;

insert into _pairs
select slot_id, noun_id, freq from pairs;

insert into _sense_counts
select
    split.slot_id,
    pairs.noun_id,
    split.concept_id,
    coalesce(groups.top_id, root.root_id),
    split.initial,
    split.estimate
from split
inner join pairs using (pair_id)
cross join root
left join groups using (group_id)
order by split.slot_id, split.group_id, split.sense_id;

insert into _class_totals
select * from class_totals
order by relation_id, concept_id;

insert into _steps
select * from steps
where factor <> 1
order by slot_id, top_id, iteration;

insert into _earlier_tops
select top_history.*
from top_history
anti join _sense_counts using (slot_id, concept_id, top_id)
order by all;
