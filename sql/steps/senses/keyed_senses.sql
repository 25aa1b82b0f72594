-- inputs: priors, concepts
select priors.*, if(concepts.has_key, concepts.vector_row, -1) as vector_row
from priors
left join concepts using (concept_id)
order by priors.sense_id;
