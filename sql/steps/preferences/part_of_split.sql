-- inputs: split, pairs
select * from split where (pair_id in (select pair_id from pairs)) = $is_among;
