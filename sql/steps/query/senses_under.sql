-- A noun's senses, the most used first, and whether each is the concept. If none is, whether it
-- lies below the concept.
with own as (
    select _priors.*
    from _priors
    inner join _nouns using (noun_id)
    where _nouns.model_id = $model_id and _nouns.noun = $noun and _priors.uses is not null
)

select
    own.sense_id,
    _synsets.concept || ' (' || _synsets.label || ')' as named,
    case
        when $concept_id in (select concept_id from own) then own.concept_id = $concept_id
        else own.concept_id in (select concept_id from _closure where ancestor_id = $concept_id)
    end as is_under
from own
inner join _synsets using (concept_id)
order by own.prior desc, own.sense_id asc;
