-- One row for each child with F(k) > 0 and each of its parents: the margins of the χ² tables.
create or replace temp table families as
select
    class_totals.relation_id,
    class_totals.concept_id,
    _hypernyms.parent_id,
    class_totals.estimate as child_total,
    sum(class_totals.estimate) over family as total,
    (count(*) over family - 1)::int as df
from class_totals
inner join _hypernyms using (concept_id)
where class_totals.estimate > 0
window family as (partition by class_totals.relation_id, _hypernyms.parent_id);

create or replace temp table tops_found (slot_id integer, concept_id integer, top_id integer);

select coalesce(max(df), 0) as most from families;
