-- inputs: items
select * from items where sentence_id between $first and $last;
