-- No spelling outlives the last sentence that had it.
select form_id from _forms where form_id not in (select distinct form_id from _tokens);
