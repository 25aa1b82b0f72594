-- A phrase with one of $vague_words, such as `other`, is no term. Neither is one that has a word
-- twice, that stands mostly in tables and headings, or that begins or ends inside a name.
-- inputs: mentions
with counts as (
    select
        term, word_count, first_id, noun_id, last_id,
        count(*) as freq, count(*) filter (where in_prose) as in_prose
    from mentions
    where hash(term) in (select hash(term) from mentions group by all having count(*) >= 3)
    group by all
),

frequent as (
    select
        term, min(word_count) as word_count, min(noun_id) as noun_id, sum(freq) as freq,
        list_distinct(list(first_id)) as first_ids, min(last_id) as last_id,
        string_split(min(term), ' ') as words  -- an aggregate, or each mention would be tested
    from counts
    group by term
    having sum(freq) >= 3 and 3 * sum(in_prose) >= sum(freq) and max(first_id) >= 0
)

select * exclude (words)
from frequent
where last_id >= 0 and not list_has_any(words, $vague_words) and list_unique(words) = word_count
order by term;
