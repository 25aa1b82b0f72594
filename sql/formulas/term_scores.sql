-- A term's score is its frequency times the square root of how closely its first and last words
-- keep together.
-- inputs: counted
with firsts as (
    select own.term, own.word_count, own.freq, own.last_id, max(_words.freq) as first_freq
    from (select *, unnest(first_ids) as word_id from counted) as own
    inner join _words using (word_id)
    group by all
)

select
    firsts.term,
    firsts.word_count,
    firsts.freq,
    (
        firsts.freq
        * sqrt(firsts.freq / sqrt(greatest(firsts.first_freq, firsts.freq) * _words.freq))
    )::float::double as score
from firsts
inner join _words on firsts.last_id = _words.word_id;
