-- Each word's count in this corpus, and in another.
-- inputs: own, other
select
    _words.word,
    _words.pos,
    own.freq,
    coalesce(other.freq, 0) as other_freq,
    sum(own.freq) over () as size,
    (select sum(freq) from other) as other_size
from own
inner join _words using (word_id)
left join other using (word, pos);
