-- The attributes that two words share, with their parts of the score, then each word's own.
with pairs as (
    select
        attribute,
        coalesce(max(freq) filter (where word = $word), 0) as freq,
        coalesce(max(freq) filter (where word = $other), 0) as other_freq,
        coalesce(max(weight) filter (where word = $word), 0) as weight,
        coalesce(max(weight) filter (where word = $other), 0) as other_weight
    from contexts
    where model = $model and pos = $pos and word in ($word, $other) and contexts.weight > 0
    group by attribute
),

described as (
    select
        *,
        least(weight, other_weight)
        / (select sum(greatest(weight, other_weight)) from pairs)
        * $scale as part
    from pairs
),

-- Three short lists are found sooner than one long one is sorted.
sides as (
    (
        select 0 as side, * from described where weight > 0 and other_weight > 0
        order by part desc, weight + other_weight desc, attribute asc limit $limit
    )
    union all
    (
        select 1, * from described where other_weight = 0
        order by weight desc, attribute asc limit $limit
    )
    union all
    (
        select 2, * from described where weight = 0
        order by other_weight desc, attribute asc limit $limit
    )
)

select ['both', $word, $other][side + 1] as used_with, * exclude (side)
from sides
order by side asc, part desc, weight + other_weight desc, attribute asc;
