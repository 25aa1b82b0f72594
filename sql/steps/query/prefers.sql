-- A predicate's preferred classes, with the nouns that count most in each. Its slots are
-- those from $first to $last.
with nouns as (
    select relation, rank, noun, round(sum(estimate), 4) as estimate
    from _preferred_nouns
    where slot_id between $first and $last and rank <= $limit
    group by all
),

examples as (
    select
        relation,
        rank,
        array_to_string(list(noun order by estimate desc, noun asc)[:6], ', ') as nouns
    from nouns
    group by all
)

select
    preferences.relation,
    preferences.rank,
    preferences.concept,
    preferences.estimate,
    preferences.association,
    examples.nouns,
    concepts.label,
    concepts.gloss
from preferences
inner join concepts using (concept)
inner join examples using (relation, rank)
where
    preferences.model = $model and preferences.predicate = $predicate and preferences.rank <= $limit
qualify
    dense_rank() over (order by list_position($relations, preferences.relation)) <= $groups
order by list_position($relations, preferences.relation), preferences.rank;
