-- inputs: one, other
select one.document_id from one semi join other using (document_id);
