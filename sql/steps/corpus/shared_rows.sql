-- For each row with an id in the leaving inputs: an input that stays and has had that id. One that
-- has the same row is preferred, and then the newest.
-- inputs: leaving
with staying as (
    select * from _id_rows anti join leaving using (input_id)
)

select
    _documents.document_id,
    staying.input_id,
    staying.number,
    other.path,
    other.path || substr(_documents.source, length(own.path) + 1) as source,
    staying.version = _documents.version as is_same
from _documents
semi join leaving using (input_id)
inner join staying on _documents.key = staying.key
inner join _inputs as own on _documents.input_id = own.input_id
inner join _inputs as other on staying.input_id = other.input_id
where _documents.version is not null
qualify row_number() over (
    partition by _documents.document_id order by is_same desc, staying.input_id desc
) = 1;
