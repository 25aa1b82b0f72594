-- How much more often than chance each slot takes each class. A broad class's ratio is drawn
-- towards 1, and a fine class's towards that of its broad class, by $smoothing imagined counts.
-- inputs: split, slots, groups, classes
with seen as (
    select
        groups.group_id,
        groups.slot_id,
        slots.relation_id,
        classes.fine_id,
        classes.broad_id,
        sums.weight
    from (select group_id, sum(estimate / sqrt(freq)) as weight from split group by all) as sums
    inner join groups using (group_id)
    inner join slots using (slot_id)
    inner join classes on groups.top_id = classes.concept_id
),

shares as (
    select
        relation_id,
        fine_id,
        sum(weight) / sum(sum(weight)) over (partition by relation_id) as fine,
        sum(sum(weight)) over (partition by relation_id, broad_id)
        / sum(sum(weight)) over (partition by relation_id) as broad
    from seen
    group by relation_id, fine_id, broad_id
),

broad as (
    select slot_id, broad_id, sum(weight) as weight from seen group by all
),

totals as (
    select slot_id, sum(weight) as weight from broad group by all
)

select
    seen.group_id,
    -- Two decimals are all that the counts support, and they take little space.
    greatest(0.01, round(
        (seen.weight + $smoothing) / (
            totals.weight * shares.fine
            + $smoothing * (totals.weight * shares.broad + $smoothing) / (broad.weight + $smoothing)
        ),
        2
    )) as factor
from seen
inner join shares using (relation_id, fine_id)
inner join broad using (slot_id, broad_id)
inner join totals using (slot_id);
