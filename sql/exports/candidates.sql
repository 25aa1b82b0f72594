-- The pairs that could be synonyms: close neighbours, and whatever the user has accepted.
create or replace temp table close_words as
with listed as (
    select
        word,
        neighbour as other,
        pos,
        rank,
        score,
        wordnet_relation,
        string_split(lower(word), ' ') as parts,
        string_split(lower(neighbour), ' ') as other_parts
    from similar_words
    where model = $model and list_contains($pos, pos) and least(length(word), length(neighbour)) > 1
),

-- A phrase and its part are alike because they share their tokens: war and civil war.
apart as (
    select * from listed
    where not (list_has_all(parts, other_parts) or list_has_all(other_parts, parts))
    qualify row_number() over (partition by word, pos order by rank) <= $limit
),

-- WordNet's antonyms in any part of speech, alone or in phrases: male and female patient.
opposed as (
    select one.word, one.other
    from
        (select word, other, other_parts, unnest(list_append(parts, lower(word))) as part from apart
        ) as one
    inner join _antonyms on one.part = _antonyms.word
    where _antonyms.other = lower(one.other) or list_contains(one.other_parts, _antonyms.other)
)

select apart.* from apart anti join opposed using (word, other);

create or replace temp table threshold as
select coalesce($threshold, median(score)) as score
from (select max(score) as score from close_words group by word, pos);

-- A decision holds both ways, unless the other way has its own.
create or replace temp table candidates as
with proposed as (
    select
        close_words.word,
        close_words.other,
        arg_max(close_words.pos, close_words.score) as pos,
        max(close_words.score) as score,
        arg_max(close_words.wordnet_relation, close_words.score) as wordnet_relation
    from close_words
    cross join threshold
    where
        close_words.score >= threshold.score
        or ($threshold is null and close_words.wordnet_relation = 'synonym')
    group by all
),

accepted as (
    select _reviews.word, _reviews.other
    from _reviews
    anti join proposed
        on _reviews.word = lower(proposed.word) and _reviews.other = lower(proposed.other)
    where _reviews.decision = 'accept'
),

every_pair as (
    select * from proposed
    union all by name
    select * from accepted
)

select every_pair.*, coalesce(own.decision, reverse.decision) as decision
from every_pair
left join _reviews as own
    on lower(every_pair.word) = own.word and lower(every_pair.other) = own.other
left join _reviews as reverse
    on lower(every_pair.word) = reverse.other and lower(every_pair.other) = reverse.word
where $words is null or list_contains($words, lower(every_pair.word));

select score from threshold;
