-- The pairs that could be synonyms: close neighbours that WordNet does not call opposites, and
-- whatever the user has accepted. A rejection holds both ways unless the other way is accepted.
create or replace temp table candidates as
with listed as (
    select word, neighbour as other, pos, score, wordnet_relation
    from similar_words
    where model = $model and list_contains($pos, pos) and rank <= $limit
),

threshold as (
    select coalesce($threshold, median(score)) as score
    from neighbours
    where model = $model and list_contains($pos, pos) and rank = 1
),

-- A word of several parts of speech has one rule, and is an antonym if it is one in any.
proposed as (
    select
        listed.word,
        listed.other,
        arg_max(listed.pos, listed.score) as pos,
        max(listed.score) as score,
        arg_max(listed.wordnet_relation, listed.score) as wordnet_relation
    from listed
    cross join threshold
    anti join
        _antonyms
        on lower(listed.word) = _antonyms.word and lower(listed.other) = _antonyms.other
    where listed.score >= threshold.score
    group by all
),

accepted as (
    select _reviews.word, _reviews.other
    from _reviews
    anti join
        proposed
        on _reviews.word = lower(proposed.word) and _reviews.other = lower(proposed.other)
    where _reviews.decision = 'accept'
),

every_pair as (
    select * from proposed
    union all by name
    select * from accepted
)

select
    every_pair.*,
    coalesce(own.decision, nullif(reverse.decision, 'accept')) as decision
from every_pair
left join
    _reviews as own
    on lower(every_pair.word) = own.word and lower(every_pair.other) = own.other
left join _reviews as reverse
    on lower(every_pair.word) = reverse.other and lower(every_pair.other) = reverse.word
where $words is null or list_contains($words, lower(every_pair.word));
