-- One row for each child in each χ² table of a clark_weir model. The table that stopped a climb
-- is that of a parent of its top.
-- parent: The concept whose children are compared.
-- child: One of them.
-- with_predicate: F(k,v), the child's count with this predicate.
-- with_others: Its count with all other predicates of the relation.
select
    _cells.model,
    _cells.relation,
    _cells.predicate,
    parents.concept as parent,
    children.concept as child,
    _cells.own as with_predicate,
    greatest(0, _cells.child_total - _cells.own) as with_others
from _cells
inner join _synsets as parents on _cells.parent_id = parents.concept_id
inner join _synsets as children on _cells.concept_id = children.concept_id;
