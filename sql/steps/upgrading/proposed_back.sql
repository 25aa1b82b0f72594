-- The acceptances that do not say their direction, where version 1.0 proposed the other direction.
-- inputs: close_words
with bar as (
    select median(score) as score
    from (select max(score) as score from close_words group by word, pos)
),

proposed as (
    select word, other
    from close_words
    where score >= (select score from bar) or wordnet_relation = 'synonym'
)

select _reviews.rowid, true as both_ways
from _reviews
semi join proposed
    on _reviews.other = lower(proposed.word) and _reviews.word = lower(proposed.other)
where _reviews.decision = 'accept' and _reviews.both_ways is null;
