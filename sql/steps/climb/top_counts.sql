-- F(top, v) of each group, from some rows of the split.
-- inputs: split, members
with senses as (
    select row_id as concept_id, estimate from split
)

select concept_id as group_id, estimate from accumulation(counts := senses, closure := members);
