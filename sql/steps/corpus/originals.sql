-- The documents that count for the chosen ones: each itself or, for a copy, its original.
-- inputs: chosen
select distinct coalesce(_copies.original_id, chosen.document_id) as document_id
from chosen
left join _copies using (document_id);
