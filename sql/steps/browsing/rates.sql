select
    gold,
    model,
    sum(covered)::bigint as words,
    sum(hits) / sum(covered) as hit_rate,
    sum(chance_rate * hit_rates.words) / sum(covered) as chance_rate
from hit_rates
where pos = 'noun' and covered > 0
group by all
order by gold asc, 4 desc;
