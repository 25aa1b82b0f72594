-- inputs: places
select
    id, link, sentence_id, length(left_context) as start_char, length(keyword) as size
from lines(places := places)
order by id, link, sentence_id, position;
