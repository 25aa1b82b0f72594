select
    gold,
    model,
    sum(words)::int as nouns,
    sum(hits) filter (where rank_to <= 600)
    / sum(words) filter (where rank_to <= 600) as top_600_rate,
    sum(hits) / sum(words) as hit_rate,
    sum(hits) / nullif(sum(covered), 0) as covered_hit_rate,
    sum(chance_rate * words) / sum(words) as chance_rate
from hit_rates
where pos = 'noun'
group by gold, model
order by gold, list_position($models, model);
