-- The one noun concept that has no parent.
select _synsets.concept_id
from _synsets
anti join _hypernyms using (concept_id)
where _synsets.pos = 'noun';
