-- The words that stand in a relation to the noun in each sense: those that keep most to the noun
-- and to that sense first.
-- inputs: tokens
with near as (
    select sentence_id, noun_position, predicate_position, noun_id, predicate_id, relation
    from _occurrences
    semi join tokens using (sentence_id)
),

both_ends as (
    select sentence_id, noun_position as position, predicate_id as word_id from near
    union
    select sentence_id, predicate_position, noun_id from near
),

counts as (
    select tokens.concept, both_ends.word_id, count(*) as freq
    from tokens
    inner join both_ends using (sentence_id, position)
    group by all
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
