-- inputs: touched, repeats
select
    sentence_id,
    is_gone,
    sentence_id <= $last and sentence_id not in (select * from _repeats) as was_counted,
    not is_gone and sentence_id not in (select * from repeats) as is_counted
from touched;
