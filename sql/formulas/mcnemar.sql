-- McNemar's test between each two thesauruses in each band, with Holm's correction.
-- inputs: bands
with answered as (
    select model, gold, pos, word, freq_rank, is_hit from hits where neighbour is not null
),

cells as (
    select
        one.gold,
        one.pos,
        one.model,
        two.model as other,
        bands.rank_from,
        bands.rank_to,
        count(*) as words,
        count(*) filter (where one.is_hit and not two.is_hit) as only_model,
        count(*) filter (where two.is_hit and not one.is_hit) as only_other
    from answered as one
    inner join answered as two using (gold, pos, word)
    inner join bands on one.freq_rank between bands.rank_from and bands.rank_to
    where one.model <> two.model
    group by all
),

tails as (
    select *, only_model + only_other as n, unnest(range(least(only_model, only_other) + 1)) as k
    from cells
),

tested as (
    select
        * exclude (n, k),
        least(1, 2 * sum(exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) - n * ln(2))))
            as p_value
    from tails
    group by all
),

stepped as (
    select
        *,
        p_value * row_number() over (
            partition by gold, pos, model, other order by p_value desc, rank_from asc
        ) as multiplied
    from tested
)

select
    gold,
    pos,
    model,
    other,
    rank_from,
    rank_to,
    words,
    only_model,
    only_other,
    pow(only_model - only_other, 2) / greatest(only_model + only_other, 1) as chi2,
    p_value,
    least(1, max(multiplied) over (partition by gold, pos, model, other order by p_value))
        as holm_p_value
from stepped;
