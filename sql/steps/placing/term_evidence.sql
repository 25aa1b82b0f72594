-- inputs: placements, terms
select word, placements.rank, 'head' as source, terms.head as other, 1::float as weight
from placements
inner join terms using (word, concept_id);
