-- The nouns that `seen` has most often come first.
-- inputs: seen
select
    (
        row_number() over (order by count(*) desc, noun asc)
        + (select coalesce(max(noun_id), 0) from _nouns)
    )::int as noun_id,
    $model_id as model_id,
    noun
from seen
group by noun
order by noun_id;
