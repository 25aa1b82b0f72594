-- The documents of some inputs, and those that have one of some sources.
select document_id, source, input_id in (select unnest($input_ids::int[])) as is_whole_input
from _documents
where is_whole_input or source in (select unnest($sources::varchar[]));
