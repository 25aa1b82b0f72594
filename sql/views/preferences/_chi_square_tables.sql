-- One row for each child in each χ² table of a clark_weir model. The table that stopped a climb
-- is that of a parent of its top.
-- parent: The concept whose children are compared.
-- child: One of them.
-- with_predicate: F(k,v), the child's count with this predicate.
-- with_others: Its count with all other predicates of the relation.
with tables as (
    select distinct _cells.model, _cells.relation, _cells.predicate, _hypernyms.parent_id
    from _cells
    inner join _hypernyms using (concept_id)
)

select
    tables.model,
    tables.relation,
    tables.predicate,
    parents.concept as parent,
    children.concept as child,
    coalesce(_cells.estimate, 0) as with_predicate,
    greatest(0, _families.child_total - with_predicate) as with_others
from tables
inner join _families using (model, relation, parent_id)
left join _cells using (model, relation, predicate, concept_id)
inner join _synsets as parents on tables.parent_id = parents.concept_id
inner join _synsets as children on _families.concept_id = children.concept_id;
