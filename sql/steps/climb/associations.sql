-- Each group's factor: A(top, v). That of the root is 1. Each count comes in two parts, from the
-- rows of the split that move and from those that do not.
-- inputs: slots, groups, top_counts, top_totals
with whole_counts as (
    select
        groups.group_id,
        groups.top_id as concept_id,
        slots.relation_id,
        slots.freq,
        slots.total,
        sums.estimate
    from (select group_id, sum(estimate) as estimate from top_counts group by all) as sums
    inner join groups using (group_id)
    inner join slots using (slot_id)
),

whole_totals as (
    select relation_id, concept_id, sum(estimate) as estimate from top_totals group by all
)

select group_id, coalesce(association, 0) as factor
from association(class_counts := whole_counts, class_totals := whole_totals)
union all
select 0, 1;
