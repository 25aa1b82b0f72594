-- What keeps each of these documents out when its input is added again.
-- inputs: chosen
select input_id, key, version is not null as has_id
from _documents
semi join chosen using (document_id)
where key is not null;
