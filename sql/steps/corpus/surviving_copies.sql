-- The paths of the files that keep the text of some of these documents in the corpus.
-- inputs: chosen
with families as (
    select document_id, original_id from _copies
    union
    select original_id, original_id from _copies
)

select distinct _inputs.path
from families
anti join chosen using (document_id)
inner join _documents using (document_id)
inner join _inputs using (input_id)
where
    families.original_id in (select original_id from families semi join chosen using (document_id))
order by all;
