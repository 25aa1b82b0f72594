-- How much has changed since all was counted, and how much there is.
-- inputs: touched, shifted
select
    (select changed_rows from _file)
    + (select count(*) from touched)
    + count(*) filter (where document_id > $last) as changed,
    (select count(*) from _sentences) + count(*) as whole,
    count(*) filter (
        where
        document_id not in (select document_id from _documents)
        or document_id in (select document_id from shifted where document_id <= $last)
    ) > 0 as loses_imported
from _imported;
