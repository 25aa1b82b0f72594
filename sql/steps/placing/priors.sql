-- The priors, and those of the model's nouns that are placed: each place is a sense of its noun.
-- inputs: priors, nouns, placements
select * from priors
union all by name
select
    (
        row_number() over (order by nouns.noun_id, placements.concept_id)
        + (select max(sense_id) from priors)
    )::int as sense_id,
    nouns.noun_id,
    placements.concept_id,
    placements.score / sum(placements.score) over (partition by nouns.noun_id) as prior
from placements
inner join nouns on placements.word = nouns.noun
anti join priors using (noun_id)
order by sense_id;
