-- Ranges of $size sentences each.
-- inputs: sentences
select min(sentence_id) as first, max(sentence_id) as last
from (
    select sentence_id, row_number() over (order by sentence_id) // $size as stretch from sentences
)
group by stretch
order by stretch;
