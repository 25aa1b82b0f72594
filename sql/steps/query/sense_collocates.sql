-- The words that stand in a relation to the noun in each sense: those that keep most to the noun
-- and to that sense first.
-- inputs: tokens
with both_ends as (
    select sentence_id, noun_position as position, predicate_id as word_id from _occurrences
    union all
    select sentence_id, predicate_position, noun_id from _occurrences
),

own_ends as (
    select distinct tokens.concept, both_ends.*
    from both_ends
    inner join tokens
        on both_ends.sentence_id = tokens.sentence_id and both_ends.position - tokens.position = 0
),

counts as (
    select concept, word_id, count(*) as freq from own_ends group by all
),

scored as (
    select
        counts.concept,
        _words.word,
        counts.freq,
        counts.freq * counts.freq / sum(counts.freq) over (partition by word_id) / sqrt(_words.freq)
            as score
    from counts
    inner join _words using (word_id)
)

select concept, list(word order by freq > 1 desc, score desc, word asc) as collocates
from (select concept, word, sum(freq) as freq, max(score) as score from scored group by all)
group by all;
