-- inputs: places
select left_context, keyword, right_context, source, sentence_id
from lines(places := places)
order by sentence_id, position;
