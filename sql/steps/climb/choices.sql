-- From a concept with several parents, the way up is to the one with the lowest statistic; on a
-- tie, the lowest offset. Without a row here, it is to the first parent.
-- inputs: tests, parents
with links as (
    select concept_id, unnest(parent_ids) as parent_id from parents where len(parent_ids) > 1
),

tested as (
    select distinct tests.slot_id, links.concept_id
    from tests
    inner join links using (parent_id)
    where tests.slot_id in (select slot_id from tests where is_significant)
)

select
    tested.slot_id,
    tested.concept_id,
    arg_min(links.parent_id, (round(coalesce(tests.statistic, 0), 9), links.parent_id)) as chosen_id
from tested
inner join links using (concept_id)
left join tests using (slot_id, parent_id)
group by tested.slot_id, tested.concept_id
having chosen_id <> min(links.parent_id);
