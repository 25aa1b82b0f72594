-- One row for each noun or name in the text that WordNet has, with its likeliest sense. Only a
-- model of the preset `informed` has rows.
-- confidence: How likely the sense is to be right, from 0 to 1.
select
    _models.model,
    _token_senses.sentence_id,
    _token_senses.position,
    _nouns.noun,
    _synsets.concept,
    _token_senses.confidence / 100 as confidence
from _token_senses
inner join _priors using (sense_id)
inner join _nouns using (noun_id)
inner join _models on _nouns.model_id = _models.model_id
inner join _synsets using (concept_id);
