select * from _tokens where sentence_id between $first and $last order by sentence_id, position;
