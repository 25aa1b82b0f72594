-- Clark and Weir 2002: p(c | v) ∝ p(v | top(c,v)) p(c). A noun scores as its best sense.
insert into scores
with weights as (
    select
        wanted.slot_id,
        own_counts.concept_id,
        coalesce(reached.top_id, root.root_id) as top_id,
        own_counts.relation_id,
        own_counts.estimate
    from wanted
    inner join own_counts using (relation_id)
    cross join root
    left join reached using (slot_id, concept_id)
),

joint as (
    select
        weights.slot_id,
        weights.concept_id,
        weights.estimate * slot_classes.estimate / class_totals.estimate as weight
    from weights
    inner join slot_classes
        on weights.slot_id = slot_classes.slot_id and weights.top_id = slot_classes.concept_id
    inner join class_totals
        on
            weights.relation_id = class_totals.relation_id
            and weights.top_id = class_totals.concept_id
),

sums as (
    select slot_id, sum(weight) as weight from joint group by all
)

select asked.row_id, max(joint.weight / sums.weight) as score
from asked
inner join asked_senses using (noun)
inner join joint using (slot_id, concept_id)
inner join sums using (slot_id)
group by all;
