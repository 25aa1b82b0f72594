-- inputs: places
select sentence_id, position, position as last from places;
