select * from _imported anti join _copies using (document_id) where document_id > $last;
