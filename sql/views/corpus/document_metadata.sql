-- One row for each fact about a document.
-- key: The fact's name, such as year.
-- value: The fact, as text.
select document_id, key, value
from _metadata
where document_id not in (select document_id from _copies where not is_listed);
