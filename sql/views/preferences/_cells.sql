-- The rows of a clark_weir model's χ² tables, from the split that its tops were found from.
with bases as (
    select model, contains(settings, '"refind_tops": true') as is_final
    from _models
    where preset = 'clark_weir'
),

-- The predicate's count for each child, among the counts of its brothers and sisters.
seen as (
    select
        _class_counts.model,
        _class_counts.relation,
        _class_counts.predicate,
        _class_counts.slot_id,
        _class_counts.relation_id,
        bases.is_final,
        _hypernyms.parent_id,
        list(_class_counts.concept_id) as children,
        list(case when bases.is_final then _class_counts.estimate else _class_counts.initial end)
            as counts
    from _class_counts
    inner join bases using (model)
    inner join _hypernyms using (concept_id)
    group by all
),

cells as (
    select
        seen.model,
        seen.relation,
        seen.predicate,
        seen.slot_id,
        seen.parent_id,
        _hypernyms.concept_id,
        coalesce(seen.counts[list_position(seen.children, _hypernyms.concept_id)], 0) as own,
        case when seen.is_final then _class_totals.estimate else _class_totals.initial end::double
            as child_total
    from seen
    inner join _hypernyms using (parent_id)
    inner join _class_totals using (relation_id, concept_id)
)

select *, sum(child_total) over family as total, count(*) over family - 1 as df
from cells
where child_total > 0
window family as (partition by model, relation, predicate, parent_id);
