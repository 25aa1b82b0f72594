-- A word list may have words from beyond the stored neighbours, so all scores are computed.
with scores as (
    select model, pos, word, other, entry_id, other_id, similarity, null as corpus_share
    from _scores
    union all
    select * from _blended_scores
),

ranked as (
    select
        entry_id,
        row_number() over (partition by entry_id order by similarity desc, other asc) as rank,
        other_id as neighbour_id,
        similarity as score,
        round(100 * corpus_share) as corpus_share
    from scores
    where model = $model and word in $words
)

select * from similar_words(lists := ranked);
