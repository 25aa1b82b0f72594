-- inputs: states
select sentence_id from states where is_counted;
