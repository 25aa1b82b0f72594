-- The blended score of each `entry_id, other_id` in `pairs`, whose other columns are passed on:
-- trust × the corpus's score + (1 − trust) × the cosine of the shipped vectors. The trust is that
-- of the rarer word. If either has no vector, the corpus's score counts alone, by `sole_trust`.
-- inputs: pairs
with parts as (
    select
        pairs.*,
        list_dot_product(coalesce(own.vector, [0]), coalesce(own.vector, [0]))::double as square,
        case
            when own.vector is not null and theirs.vector is not null
                then
                    list_dot_product(own.vector, theirs.vector)::double
                    / (sqrt(square) * sqrt(list_dot_product(theirs.vector, theirs.vector)::double))
        end as cosine,
        case
            when cosine is null then least(own.sole_trust, theirs.sole_trust)
            else least(own.trust, theirs.trust)
        end as weight,
        weight * (coalesce(_corpus_scores.score, 0) / 1000) as from_corpus
    from pairs
    inner join _blended_words as own on pairs.entry_id = own.entry_id
    inner join _blended_words as theirs on pairs.other_id = theirs.entry_id
    left join _corpus_scores
        on pairs.entry_id = _corpus_scores.entry_id and pairs.other_id = _corpus_scores.other_id
)

select
    * exclude (square, cosine, weight),
    from_corpus + (1 - weight) * coalesce(cosine, 0) as score
from parts;
