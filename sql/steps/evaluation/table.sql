-- Each model's hit rates, beside the test against the best of the other models in the band.
-- inputs: bands
with rates as (
    select * from hit_rates(bands := bands)
),

rivals as (
    select
        tests.*,
        row_number() over (
            partition by tests.gold, tests.pos, tests.model, tests.rank_from
            order by rates.covered_hit_rate desc nulls last, tests.other asc
        ) as place
    from mcnemar(bands := bands) as tests
    inner join rates
        on
            tests.other = rates.model
            and tests.gold = rates.gold
            and tests.pos = rates.pos
            and tests.rank_from = rates.rank_from
    where list_contains($models, tests.other)
)

select
    rates.*,
    rivals.other as versus,
    rivals.only_model,
    rivals.only_other,
    rivals.chi2,
    rivals.p_value
from rates
left join (select * from rivals where place = 1) as rivals using (gold, pos, model, rank_from)
where
    rates.pos = $pos
    and list_contains($models, rates.model)
    and ($gold is null or rates.gold = $gold)
order by rates.gold, rates.rank_from, list_position($models, rates.model);
