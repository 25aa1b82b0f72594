-- inputs: decided
select
    row_number() over (order by word, pos) + (select max(word_id) from _words) as word_id, word, pos
from (select distinct word, pos from decided anti join _words using (word, pos));
