-- inputs: hits
select * from hits order by hash(sentence_id, position, $seed::bigint), sentence_id, position, last
limit $limit offset $offset;
