-- The words that a form or an imported triple still has, with their new counts.
-- inputs: counts
select _words.word_id, _words.word, _words.pos, coalesce(counts.freq, 0) as freq
from _words
left join counts using (word_id)
semi join (
    select word_id from _forms
    union all
    select unnest([noun_id, predicate_id]) from _imported
) as used using (word_id)
order by _words.word, _words.pos;
