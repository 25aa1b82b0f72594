-- Each word begins in one group with its nearest.
-- inputs: links
select entry_id, least(entry_id, arg_max(neighbour_id, (weight, -neighbour_id))) as group_id
from links
group by entry_id;
