-- inputs: tokens
select sentence_id, position, form_id from tokens where sentence_id between $first and $last;
