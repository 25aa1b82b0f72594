-- One row for each thesaurus, gold standard, part of speech and band of frequency ranks.
-- words: The model's words in the band.
-- covered: Those that the gold standard has.
-- hits: Those whose first neighbour is a hit.
-- hit_rate: hits / words, as in Grefenstette 1993.
-- covered_hit_rate: hits / covered.
-- chance_rate: The hit_rate that neighbours shuffled within the band get.
-- coverage: covered / words.
-- ci_low: The lower end of the 95% Wilson interval of covered_hit_rate.
-- ci_high: The upper end.
-- precision_at_1: The same as covered_hit_rate.
-- precision_at_5: The share of hits among the first 5 neighbours of covered words.
-- precision_at_10: The share among the first 10.
with tallies as (
    select
        hits.model,
        hits.gold,
        hits.pos,
        _bands.rank_from,
        _bands.rank_to,
        count(*) as words,
        count(*) filter (where hits.is_covered) as covered,
        count(*) filter (where hits.is_hit) as hits,
        sum(hits.hits_5) as hits_5,
        sum(hits.hits_10) as hits_10,
        avg(hits.chance) as chance_rate
    from hits
    inner join _bands on hits.freq_rank between _bands.rank_from and _bands.rank_to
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
