-- inputs: states
select sentence_id, was_counted from states where sentence_id <= $last;
