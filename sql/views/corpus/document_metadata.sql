-- One row for each fact about a document.
-- key: The fact's name, such as year.
-- value: The fact, as text.
select document_id, key, value
from _metadata;
