-- inputs: sentences
select * from sentences where (sentence_id > $last) = $is_new;
