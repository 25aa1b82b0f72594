-- A parent with one child has nothing to test.
-- inputs: class_totals
with totals as not materialized (
    select relation_id, concept_id, estimate from class_totals
)

select * from chi_square_margins(class_totals := totals) where df > 0;
