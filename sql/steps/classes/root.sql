-- inputs: shares
select concept_id, concept_id as fine_id, concept_id as broad_id
from shares
where parent_id is null;
