-- One row for each sense of each noun. A noun in lower case has all its senses; a name has
-- only those that WordNet spells with a capital.
-- sense_number: WordNet's order of the noun's senses, from 1.
-- tag_count: How often the sense is tagged in SemCor.
with spellings as (
    select word as noun, concept_id, sense_number, tag_count from _senses where pos = 'noun'
    union all
    select spelling, concept_id, sense_number, tag_count
    from _senses
    where pos = 'noun' and spelling is not null
)

select spellings.noun, _synsets.concept, spellings.sense_number, spellings.tag_count
from spellings
inner join _synsets using (concept_id);
