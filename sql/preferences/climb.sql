-- Every climb at once. From each concept the way up is to the parent with the lowest statistic,
-- and it is closed if that is significant.
create or replace temp table tests as
with chosen as (
    select slot_id, parent_id, df, if($statistic = 'x2', x2, g2) as statistic from _statistics
)

select
    chosen.slot_id,
    chosen.parent_id,
    chosen.statistic,
    chosen.statistic > critical_values.critical as is_significant
from chosen
inner join critical_values using (df)
where
    chosen.statistic > critical_values.critical
    or chosen.parent_id in (select parent_id from forks);

create or replace temp table ways as
with one_way as (
    select climbers.slot_id, climbers.concept_id, single.parent_id
    from climbers
    inner join
        (select * from _hypernyms anti join forks using (concept_id)) as single
        using (concept_id)
),

best_way as (
    select
        climbers.slot_id,
        climbers.concept_id,
        arg_min(forks.parent_id, (round(coalesce(tests.statistic, 0), 9), forks.parent_id))
    from climbers
    inner join forks using (concept_id)
    left join tests using (slot_id, parent_id)
    group by all
)

select every_way.*, closed.slot_id is not null as is_closed
from (select * from one_way union all select * from best_way) as every_way
left join
    (select slot_id, parent_id from tests where is_significant) as closed
    using (slot_id, parent_id);

-- A climb ends at the first closed way, so each such concept is the top of all that reach it.
-- A concept with no row here climbs to the root.
create or replace temp table reached as
with recursive below (slot_id, concept_id, top_id) as (
    select slot_id, concept_id, concept_id from ways where is_closed
    union all
    select ways.slot_id, ways.concept_id, below.top_id
    from below
    inner join ways on below.slot_id = ways.slot_id and below.concept_id = ways.parent_id
    where not ways.is_closed
)

select * from below;
