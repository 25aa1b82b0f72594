-- The classes that each slot takes more than chance, best first. A class's score is the cube root
-- of its weight, less most of its heaviest noun's, times the log of its ratio to chance.
-- inputs: senses, slots, class_totals, closure
with frequent as (
    select classes.*, slots.relation_id, slots.freq, slots.total
    from accumulation(counts := senses, closure := closure) as classes
    inner join slots using (slot_id)
    where classes.estimate > 1.500001  -- a sum of exactly 1.5 may come out a little above it
),

scored as (
    select
        slot_id,
        concept_id,
        estimate,
        association,
        round(
            cbrt(weight - if(min_pair_id = max_pair_id, 0.95, 0.8) * max_weight)
            * ln((weight + 0.25) / (weight / association + 0.25)),
            6
        ) as score
    from association(class_counts := frequent, class_totals := class_totals)
    where association > 1.1
)

-- Of classes with the same nouns and the same score, the lowest is first.
select
    scored.*,
    row_number() over (
        partition by scored.slot_id
        order by scored.score desc, depths.depth desc, scored.concept_id asc
    ) as place
from scored
inner join
    (select concept_id, count(*) as depth from closure group by all) as depths
    using (concept_id)
qualify place <= 150;
