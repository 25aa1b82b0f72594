-- A(top, v) = (F(top, v) / f(v)) / (F(top) / Σ f(v)), from the current split.
create or replace temp table factors as
with for_predicate as (
    select members.group_id, sum(split.estimate) as estimate
    from members
    inner join split using (sense_id)
    group by all
),

own as (
    select relation_id, concept_id, sum(estimate) as estimate from split group by all
),

for_relation as (
    select own.relation_id, top_closure.ancestor_id as top_id, sum(own.estimate) as estimate
    from own
    inner join top_closure using (concept_id)
    group by all
)

select
    groups.group_id,
    if(
        for_predicate.estimate > 0,
        (for_predicate.estimate / slots.freq) / (for_relation.estimate / slots.total),
        0
    ) as factor
from groups
inner join for_predicate using (group_id)
inner join slots using (slot_id)
inner join for_relation using (relation_id, top_id)
union all
select 0, 1;
