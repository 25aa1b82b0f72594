-- The χ² table of a parent has a row for each child k with F(k) > 0. This gives each such row
-- its total, F(k), the table's total, and the degrees of freedom. They hold for every predicate.
-- inputs: class_totals
with children as (
    select class_totals.* rename (estimate as child_total), _hypernyms.parent_id
    from class_totals
    inner join _hypernyms using (concept_id)
    where class_totals.estimate > 0
),

parents as (
    select
        columns('^(model|relation|relation_id|parent_id)$'),
        sum(child_total) as table_total,
        (count(*) - 1)::int as df
    from children
    group by all
)

select * from children natural join parents;
