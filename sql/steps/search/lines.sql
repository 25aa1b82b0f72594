-- Each hit's sentence, cut around it. `place` is the order.
-- inputs: hits
select *, row_number() over (order by sentence_id, position, last) as place
from lines(places := hits);
