-- A word list may have words from beyond the stored neighbours, so all scores are computed.
with ranked as (
    select
        entry_id,
        row_number() over (order by similarity desc, other asc) as rank,
        other_id as neighbour_id,
        similarity as score
    from _scores
    where model = $model and pos = $pos and word = $word
)

select * from wordnet_relation(lists := ranked);
