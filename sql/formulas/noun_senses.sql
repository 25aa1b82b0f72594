-- Each row of `spelled` with each sense of its `noun`. A noun in lower case has all its senses; a
-- name has only those that WordNet spells with a capital. WordNet's prior for a sense is in
-- proportion to its count in SemCor, plus a little that falls with the order of the senses.
-- inputs: spelled
select
    spelled.*,
    _senses.concept_id,
    _senses.sense_number,
    _senses.tag_count + 1 / _senses.sense_number as prior_weight
from spelled
inner join _senses on lower(spelled.noun) = _senses.word
where _senses.pos = 'noun' and (spelled.noun = _senses.word or _senses.spelling is not null);
