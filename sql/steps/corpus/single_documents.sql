-- The named documents whose inputs stay.
-- inputs: named
select document_id from named where not is_whole_input;
