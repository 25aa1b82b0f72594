-- Two words are linked if each is among the other's first neighbours; the more strongly, the nearer
-- the top. The weights are whole numbers, so that their sums are exact.
-- inputs: words
with near as (
    select entry_id, neighbour_id, rank from _neighbours semi join words using (entry_id)
    where rank <= $rank
)

select
    near.entry_id,
    near.neighbour_id,
    round(1000 / sqrt((near.rank + 10) * (back.rank + 10)))::int as weight
from near
inner join near as back on near.entry_id = back.neighbour_id and near.neighbour_id = back.entry_id;
