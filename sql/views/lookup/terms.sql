-- One row for each noun phrase of two or three words that is seen three times or more.
-- word_count: 2 or 3.
-- freq: How often it is seen.
-- score: freq × √(freq / √(f(first word) × f(last word))): high if common and close-knit.
select term, word_count, freq, score::double as score
from _terms;
