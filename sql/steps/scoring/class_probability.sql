-- Clark and Weir 2002: p(c | v) ∝ p(v | top(c,v)) p(c). A noun scores as its best sense.
-- inputs: asked, starts, tops, class_counts, class_totals
with weights as (
    select starts.*, coalesce(tops.top_id, (select concept_id from _root)) as top_id
    from starts
    left join tops using (slot_id, concept_id)
),

joint as (
    select
        weights.slot_id,
        weights.concept_id,
        weights.estimate * class_counts.estimate / class_totals.estimate as weight
    from weights
    inner join class_counts
        on weights.slot_id = class_counts.slot_id and weights.top_id = class_counts.concept_id
    inner join class_totals
        on
            weights.relation_id = class_totals.relation_id
            and weights.top_id = class_totals.concept_id
),

sums as (
    select slot_id, sum(weight) as weight from joint group by all
)

select senses.row_id, max(joint.weight / sums.weight) as score
from noun_senses(spelled := asked) as senses
inner join joint using (slot_id, concept_id)
inner join sums using (slot_id)
group by all;
