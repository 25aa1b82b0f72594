-- Share each pair's count in proportion to its senses' priors times their groups' factors.
create or replace temp table next_split as
with weighed as (
    select split.*, split.initial * factors.factor as weight
    from split
    inner join factors using (group_id)
),

sums as (
    select pair_id, sum(weight) as weight from weighed group by all
)

select
    weighed.* exclude (estimate, previous, weight),
    weighed.estimate as previous,
    weighed.freq * weighed.weight / sums.weight as estimate
from weighed
inner join sums using (pair_id);

drop table temp.split;

alter table temp.next_split rename to split;

insert into steps
select groups.slot_id, groups.top_id, $iteration, factors.factor
from groups
inner join factors using (group_id);

-- The change is the share of all counts that moved from one sense to another.
select sum(abs(estimate - previous)) / (2 * sum(estimate)) as change from split;
