-- One row for each sense of a predicate's nouns, with the class whose counts judge it.
-- top_concept: In clark_weir, where the χ² climb stops; in informed, the sense's fine class.
with found as (
    select distinct
        _models.model, _slots.relation, _slots.predicate, _priors.concept_id, _tops.top_id
    from _tops
    inner join _priors using (sense_id)
    inner join _slots using (slot_id)
    inner join _models using (model_id)
)

select found.model, found.relation, found.predicate, own.concept, above.concept as top_concept
from found
inner join _synsets as own using (concept_id)
inner join _synsets as above on found.top_id = above.concept_id;
