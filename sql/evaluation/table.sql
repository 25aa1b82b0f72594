-- Each model's hit rates, beside the test against the best of the other models in the band.
with rivals as (
    select
        comparisons.*,
        row_number() over (
            partition by comparisons.gold, comparisons.pos, comparisons.model, comparisons.rank_from
            order by hit_rates.covered_hit_rate desc nulls last, comparisons.other asc
        ) as place
    from comparisons
    inner join hit_rates
        on
            comparisons.other = hit_rates.model
            and comparisons.gold = hit_rates.gold
            and comparisons.pos = hit_rates.pos
            and comparisons.rank_from = hit_rates.rank_from
    where list_contains($models, comparisons.other)
)

select
    hit_rates.*,
    rivals.other as versus,
    rivals.only_model,
    rivals.only_other,
    rivals.chi2,
    rivals.p_value
from hit_rates
left join (select * from rivals where place = 1) as rivals using (gold, pos, model, rank_from)
where
    hit_rates.pos = $pos
    and list_contains($models, hit_rates.model)
    and ($gold is null or hit_rates.gold = $gold)
order by hit_rates.gold, hit_rates.rank_from, list_position($models, hit_rates.model);
