-- One row for each table of `chi_square_tables`.
-- parent: The concept whose children are compared.
-- df: The degrees of freedom: the children with a count, less one.
-- g2: The log-likelihood statistic G².
-- x2: Pearson's X².
select
    _statistics.model,
    _statistics.relation,
    _statistics.predicate,
    _synsets.concept as parent,
    _statistics.df,
    _statistics.g2,
    _statistics.x2
from _statistics
inner join _synsets on _statistics.parent_id = _synsets.concept_id;
