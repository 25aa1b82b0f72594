-- inputs: shipped
select _synsets.concept_id, shipped.* exclude (wordnet_offset)
from _synsets
inner join shipped using (wordnet_offset)
where _synsets.pos = 'noun';
