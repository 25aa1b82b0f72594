select
    _shares.slot_id,
    _priors.noun_id,
    _priors.concept_id,
    _shares.top_id,
    _priors.prior,
    _shares.estimate
from _shares
inner join _priors using (sense_id);
