-- inputs: moves
select input_id, path as source from moves;
