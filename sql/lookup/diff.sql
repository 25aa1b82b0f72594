-- The attributes that two words share, with their parts of the score, then each word's own.
with every_attribute as (
    select attribute, freq, other_freq, weight, other_weight, shared_weight
    from differences
    where model = $model and pos = $pos and word = $word and other = $other and weight > 0
    union all
    select attribute, other_freq, freq, other_weight, weight, shared_weight
    from differences
    where model = $model and pos = $pos and word = $other and other = $word and weight > 0 and other_weight = 0
),

described as (
    select
        *,
        case when shared_weight > 0 then 0 when weight > 0 then 1 else 2 end as side,
        shared_weight / sum(greatest(weight, other_weight)) over () * $scale as part
    from every_attribute
)

select
    ['both', $word, $other][side + 1] as used_with,
    attribute,
    freq,
    other_freq,
    weight,
    other_weight,
    part
from described
qualify row_number() over (partition by side order by part desc, weight + other_weight desc, attribute asc) <= $limit
order by side asc, part desc, weight + other_weight desc, attribute asc;
