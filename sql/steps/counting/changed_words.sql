-- inputs: changes
select words.* replace (words.freq + sums.freq as freq)
from _every_word as words
inner join (select word_id, sum(freq) as freq from changes group by all) as sums using (word_id);
