-- Hit rates in bands of frequency rank, with 95% Wilson intervals.
-- inputs: bands
with tallies as (
    select
        hits.model,
        hits.gold,
        hits.pos,
        bands.rank_from,
        bands.rank_to,
        count(*) as words,
        count(*) filter (where hits.is_covered) as covered,
        count(*) filter (where hits.is_hit) as hits,
        sum(hits.hits_5) as hits_5,
        sum(hits.hits_10) as hits_10,
        avg(hits.chance) as chance_rate
    from hits
    inner join bands on hits.freq_rank between bands.rank_from and bands.rank_to
    group by all
),

rates as (
    select *, nullif(covered, 0) as n, 1.959964 * 1.959964::double as z2 from tallies
),

intervals as (
    select
        *,
        (hits + z2 / 2) / (n + z2) as centre,
        sqrt(z2 * (hits * (n - hits) / n + z2 / 4)) / (n + z2) as margin
    from rates
)

select
    model,
    gold,
    pos,
    rank_from,
    rank_to,
    words,
    covered,
    hits,
    hits / words as hit_rate,
    hits / n as covered_hit_rate,
    chance_rate,
    covered / words as coverage,
    abs(centre - margin) as ci_low,
    centre + margin as ci_high,
    hits / n as precision_at_1,
    hits_5 / (5 * n) as precision_at_5,
    hits_10 / (10 * n) as precision_at_10
from intervals;
