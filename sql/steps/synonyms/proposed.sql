-- The pairs that are sure enough, both ways. Without a $threshold, only clear pairs of the $kinds.
-- A word has at most $limit that were found by their meaning.
-- inputs: scored
with sure as (
    select * from scored
    where coalesce(confidence >= $threshold, kind in $kinds and is_clear and confidence >= $safe)
    qualify row_number() over (partition by word, other order by score desc, pos asc) = 1
),

both_ways as (
    select * from sure
    union all by name
    select * replace (other as word, word as other, other_freq as freq, freq as other_freq)
    from sure
),

placed as (
    select
        *,
        row_number() over (
            partition by word, kind in ('wordnet', 'similar') order by confidence desc, other asc
        ) as place
    from both_ways
)

select * exclude (place, is_clear)
from placed
qualify
    kind not in ('wordnet', 'similar')
    or max(place) over (partition by least(word, other), greatest(word, other)) <= $limit;
