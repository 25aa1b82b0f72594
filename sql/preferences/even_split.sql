-- The even split of the asked relations, which both class-based baselines begin from.
create or replace temp table split as
select
    _sense_counts.slot_id,
    slots.relation_id,
    _sense_counts.concept_id,
    _pairs.freq
    / count(*) over (partition by _sense_counts.slot_id, _sense_counts.noun_id) as initial,
    _pairs.freq
    / count(*) over (partition by _sense_counts.slot_id, _sense_counts.noun_id) as estimate
from _sense_counts
inner join slots using (slot_id)
inner join _pairs using (slot_id, noun_id)
where slots.relation_id in (select relation_id from asked);

create or replace temp table own_counts as
select relation_id, concept_id, sum(estimate) as estimate from split group by all;

create or replace temp table scores (row_id integer, score double);

-- Ranges with a hundred asked slots each.
select min(slot_id) as first, max(slot_id) as last
from (
    select slot_id, row_number() over (order by slot_id) // 100 as chunk
    from (select distinct slot_id from asked where slot_id is not null)
)
group by chunk;
