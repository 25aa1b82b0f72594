-- The vectors that say what each noun means in general: its own, and its neighbours' by score.
-- inputs: nouns, priors, neighbours, vector_words
with like_nouns as (
    select noun_id, noun as word, $own_weight::float as weight from nouns
    union all
    select
        nouns.noun_id,
        neighbours.neighbour,
        $neighbour_weight * neighbours.score
        / (1 + sum(neighbours.score) over (partition by nouns.noun_id))
    from nouns
    inner join neighbours on nouns.noun = neighbours.word
    where nouns.noun_id in (select noun_id from priors where priors.prior < 1)
)

select like_nouns.noun_id, vector_words.vector_row, like_nouns.weight::float as weight
from like_nouns
inner join vector_words on lower(like_nouns.word) = vector_words.word
order by like_nouns.noun_id, vector_words.vector_row, weight;
