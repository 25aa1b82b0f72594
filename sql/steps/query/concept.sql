-- The noun concept with this name, or the senses of this noun.
select concept_id, concept, label
from _synsets
left join (select concept_id, sense_number from _senses where word = $name) using (concept_id)
where pos = 'noun' and (concept = $name or sense_number is not null)
order by sense_number;
