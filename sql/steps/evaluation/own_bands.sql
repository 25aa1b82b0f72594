-- The user's bands. An open band ends at the last rank.
with given as (
    select unnest($starts) as rank_from, unnest($ends) as rank_to
)

select
    rank_from,
    if(rank_to = 2147483647, (select max(freq_rank) from _entries), rank_to) as rank_to
from given;
