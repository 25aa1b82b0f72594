-- What a word has most in common with each of these others.
select other, string_agg(attribute, ', ' order by place) as shared
from (
    select
        other,
        attribute,
        row_number() over (partition by other order by shared_weight desc, attribute asc) as place
    from shared_attributes
    where
        model = $model and pos = $pos and word = $word
        and list_contains($others, other)
        and attribute not like 'spelling:%'
)
where place <= 4
group by all;
