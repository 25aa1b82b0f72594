-- The attributes that two words share, with their parts of the score, then each word's own.
with own as (
    select attribute, freq, weight::double as weight
    from contexts
    where model = $model and pos = $pos and word = $word and weight > 0
),

theirs as (
    select attribute, freq, weight::double as weight
    from contexts
    where model = $model and pos = $pos and word = $other and weight > 0
),

every_attribute as (
    select
        attribute,
        coalesce(own.freq, 0) as freq,
        coalesce(theirs.freq, 0) as other_freq,
        coalesce(own.weight, 0) as weight,
        coalesce(theirs.weight, 0) as other_weight,
        least(coalesce(own.weight, 0), coalesce(theirs.weight, 0)) as shared_weight
    from own
    full join theirs using (attribute)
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
qualify
    row_number()
        over (partition by side order by part desc, weight + other_weight desc, attribute asc)
    <= $limit
order by side asc, part desc, weight + other_weight desc, attribute asc;
