-- One row for each sense of each pair's noun: the count shared by the prior.
create or replace temp table split as
select
    row_number() over (order by pairs.pair_id, noun_senses.concept_id)::int as sense_id,
    pairs.pair_id,
    pairs.slot_id,
    pairs.relation_id,
    noun_senses.concept_id,
    null::int as group_id,
    pairs.freq,
    pairs.freq * noun_senses.prior as initial,
    pairs.freq * noun_senses.prior as previous,
    pairs.freq * noun_senses.prior as estimate
from pairs
inner join noun_senses using (noun_id)
order by sense_id;

create or replace temp table steps as
select * from _steps limit 0;

create or replace temp table top_history as
select * from _earlier_tops limit 0;
