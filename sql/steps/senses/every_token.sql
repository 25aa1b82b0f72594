-- inputs: tokens, made_up
select sentence_id, position, form_id from tokens
union all
select sentence_id, noun_position, noun_form_id from made_up
union all
select sentence_id, predicate_position, predicate_form_id from made_up;
