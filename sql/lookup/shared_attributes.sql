-- What a word has most in common with each of these others.
select other, string_agg(attribute, ', ' order by place) as shared
from (
    select other, attribute, row_number() over (partition by other order by shared_weight desc, attribute asc) as place
    from differences
    where
        model = $model and pos = $pos and word = $word
        and other in (select unnest($others))
        and shared_weight > 0
        and attribute not like 'spelling:%'
)
where place <= 4
group by all;
