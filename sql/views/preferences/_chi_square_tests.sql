-- One row for each table of `chi_square_tables`.
-- parent: The concept whose children are compared.
-- df: The degrees of freedom: the children with a count, less one.
-- g2: The log-likelihood statistic G².
-- x2: Pearson's X².
select
    tests.model,
    tests.relation,
    tests.predicate,
    _synsets.concept as parent,
    tests.df::bigint as df,
    tests.g2,
    tests.x2
from chi_square(class_counts := _cells, margins := _families) as tests
inner join _synsets on tests.parent_id = _synsets.concept_id;
