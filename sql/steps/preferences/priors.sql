-- Each noun's senses, with the share of its count that each begins with: even, or WordNet's.
-- inputs: nouns
with weighed as (
    select noun_id, concept_id, if($prior = 'even', 1, prior_weight) as weight
    from noun_senses(spelled := nouns)
)

select
    (
        row_number() over (order by noun_id, concept_id)
        + (select coalesce(max(sense_id), 0) from _priors)
    )::int as sense_id,
    noun_id,
    concept_id,
    weight / sum(weight) over (partition by noun_id) as prior
from weighed
order by sense_id;
