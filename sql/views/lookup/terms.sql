-- One row for each noun phrase of two to four words that is seen three times or more, and not
-- mostly in tables or headings: interest rate, balance of payments.
-- word_count: From 2 to 4.
-- freq: How often it is seen.
-- score: freq × √(freq / √(f(first word) × f(last word))): high if common and close-knit.
with firsts as (
    select own.term, own.word_count, own.freq, own.last_id, max(_words.freq) as first_freq
    from (select *, unnest(first_ids) as word_id from _terms) as own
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
inner join _words on firsts.last_id = _words.word_id
order by score desc, firsts.term asc;
