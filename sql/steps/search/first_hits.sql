-- inputs: hits
select * from hits order by sentence_id, position, last limit $limit offset $offset;
