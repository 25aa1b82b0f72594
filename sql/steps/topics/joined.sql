-- Each word goes to the group that its links weigh most for. A large group attracts less, and the
-- word's own has a start, which keeps two words from changing places for ever.
-- inputs: links, groups
with votes as (
    select links.entry_id, groups.group_id, links.weight
    from links
    inner join groups on links.neighbour_id = groups.entry_id
    union all
    select entry_id, group_id, 50 from groups
),

sizes as (
    select group_id, (count(*) + 10) ** 0.2 as drag from groups group by all
)

select entry_id, arg_max(group_id, (weight / drag, -group_id)) as group_id
from (select entry_id, group_id, sum(weight)::int as weight from votes group by all)
inner join sizes using (group_id)
group by entry_id;
