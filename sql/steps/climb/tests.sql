-- The tests that bear on a climb: those that are significant, and those of a parent that must be
-- compared with another.
-- inputs: class_counts, margins, critical_values, parents
select
    tests.slot_id,
    tests.parent_id,
    if($statistic = 'x2', tests.x2, tests.g2) as statistic,
    statistic > critical_values.critical as is_significant
from chi_square(class_counts := class_counts, margins := margins) as tests
inner join critical_values using (df)
where
    is_significant
    or tests.parent_id in (select unnest(parent_ids) from parents where len(parent_ids) > 1);
