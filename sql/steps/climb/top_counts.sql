-- F(top, v) of each group, from some rows of the split: in two parts, from its own senses and from
-- those of other groups.
-- inputs: split, members
with senses as (
    select (pair_id::bigint << 32) + sense_id as concept_id, estimate from split
)

select group_id, sum(estimate) as estimate from split group by all
union all
select concept_id as group_id, estimate from accumulation(counts := senses, closure := members);
