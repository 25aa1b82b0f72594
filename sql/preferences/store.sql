insert into _slots
select slot_id, $model_id, relation_id, relation, predicate, freq, total from slots;

insert into _nouns
select noun_id, $model_id, noun from nouns
order by noun_id;

insert into _pairs
select slot_id, noun_id, freq from pairs;

create or replace temp table priors as
select
    (
        row_number() over (order by noun_id, concept_id)
        + (select coalesce(max(sense_id), 0) from _priors
        )
    )::int as sense_id,
    noun_id,
    concept_id,
    prior
from noun_senses;

insert into _priors
select * from priors;

-- The key is one number so that the join begins from the split.
insert into _shares
select split.slot_id, priors.sense_id, coalesce(groups.top_id, root.root_id), split.estimate
from split
inner join pairs using (pair_id)
inner join priors
    on
        (pairs.noun_id::bigint << 32) + split.concept_id
        = (priors.noun_id::bigint << 32) + priors.concept_id
cross join root
left join groups using (group_id)
order by split.slot_id, split.group_id, priors.sense_id;

insert into _class_totals
select * from class_totals
order by relation_id, concept_id;

insert into _steps
select * from steps
where factor <> 1 and iteration < $iterations
order by slot_id, top_id, iteration;

insert into _earlier_tops
select top_history.*
from top_history
anti join _sense_counts using (slot_id, concept_id, top_id)
order by all;
