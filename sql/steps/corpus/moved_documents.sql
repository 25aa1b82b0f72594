-- The new source of each document of an input that has moved.
-- inputs: moves
select
    _documents.document_id,
    moves.path || substr(_documents.source, length(moves.old_path) + 1) as source
from _documents
inner join moves using (input_id);
