-- Each word's senses with their shares: in this corpus if a model has read them, or else by
-- WordNet.
-- inputs: words
with in_corpus as (
    select lower(_nouns.noun) as word, 'noun' as pos, _priors.concept_id, sum(uses) as weight
    from _nouns
    inner join _priors using (noun_id)
    where _nouns.model_id = $model_id and _priors.uses > 0
    group by all
),

weighed as (
    select
        word, pos, concept_id, coalesce(weight, 0) + 0.1 * (tag_count + 1 / sense_number) ** 0.5
            as weight
    from words
    inner join _senses using (word, pos)
    left join in_corpus using (word, pos, concept_id)
)

select word, pos, concept_id, round(weight / sum(weight) over (partition by word, pos), 3) as share
from weighed
qualify share >= 0.02;
