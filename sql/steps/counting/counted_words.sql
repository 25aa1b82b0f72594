-- Of some words, those that a form or an imported triple still has, with their new counts.
-- inputs: words, counts
select words.word_id, words.word, words.pos, coalesce(counts.freq, 0) as freq
from words
left join counts using (word_id)
where
    counts.freq > 0
    or words.word_id in (
        select word_id from _forms where freq = 0
        union all
        select unnest([noun_id, predicate_id]) from _imported
    )
order by words.word, words.pos;
