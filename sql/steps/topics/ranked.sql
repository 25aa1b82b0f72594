-- A word is the more typical of its group, the commoner it is and the more it is linked within it.
-- inputs: words, links, groups
with inner_links as (
    select
        own.entry_id, own.group_id, sum(links.weight) * ln(1 + any_value(words.freq)) ** 2 as merit
    from links
    inner join groups as own using (entry_id)
    inner join words using (entry_id)
    inner join groups as theirs
        on links.neighbour_id = theirs.entry_id and own.group_id = theirs.group_id
    group by own.entry_id, own.group_id
)

select entry_id, first(entry_id) over by_merit as topic_id, row_number() over by_merit as rank
from inner_links
window by_merit as (partition by group_id order by merit desc, entry_id asc)
qualify count(*) over (partition by group_id) >= $least
order by entry_id;
