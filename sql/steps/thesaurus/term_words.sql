-- Terms are nouns of the model too, unless it has them as words already.
-- inputs: mentions, words
select term as word, 'noun' as pos, count(*)::double as freq
from mentions
where term not in (select word from words where pos = 'noun' and freq >= $min_freq)
group by all;
