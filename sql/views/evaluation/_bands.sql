-- Frequency ranks in twenties to 100, in hundreds to 1,000, and then in thousands.
with steps (width, first_rank, last_rank) as (
    values (20, 1, 100), (100, 101, 1000), (1000, 1001, (select max(freq_rank) from _entries))
),

starts as (
    select width, unnest(range(first_rank, last_rank + 1, width))::int as rank_from from steps
)

select rank_from, rank_from + width - 1 as rank_to
from starts;
