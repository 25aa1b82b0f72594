-- inputs: decided
select word, pos, form_id as place from decided;
