-- A term's score is its frequency times the square root of how closely its first and last
-- words keep together. A phrase with one of $vague_words, such as `other`, is no term, and
-- neither is one that has a word twice, or that stands mostly in tables and headings.
-- inputs: mentions
with counts as (
    select
        term, word_count, first_id, noun_id, last_id,
        count(*) as freq, count(*) filter (where in_prose) as in_prose
    from mentions
    group by all
),

frequent as (
    select
        term, min(word_count) as word_count, min(noun_id) as noun_id, sum(freq) as freq,
        min(last_id) as last_id, list(first_id) as first_ids
    from counts
    group by term
    having sum(freq) >= 3 and 3 * sum(in_prose) >= sum(freq)
),

first_words as (
    select firsts.term, max(_words.freq) as freq
    from (select term, unnest(first_ids) as word_id from frequent) as firsts
    inner join _words using (word_id)
    group by all
)

select
    frequent.term,
    frequent.word_count,
    frequent.noun_id,
    frequent.freq,
    frequent.freq
    * sqrt(frequent.freq / sqrt(greatest(first_words.freq, frequent.freq) * _words.freq)) as score
from frequent
inner join _words on frequent.last_id = _words.word_id
inner join first_words using (term)
where
    not list_has_any(string_split(frequent.term, ' '), $vague_words)
    and list_unique(string_split(frequent.term, ' ')) = frequent.word_count
order by score desc, frequent.term asc;
