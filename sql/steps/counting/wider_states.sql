-- A sentence with a renamed word leaves under the old name, and comes under the new one.
-- inputs: states, tokens
select * from states
union all
select sentence_id, false as is_gone, is_shown as was_counted, is_shown as is_counted
from (
    select distinct sentence_id, sentence_id not in (select * from _repeats) as is_shown
    from tokens
    anti join states using (sentence_id)
);
