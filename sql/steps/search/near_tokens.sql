-- Each token within $before tokens before a hit or $after after it, once for each such hit.
-- inputs: hits
with places as (
    select
        *,
        (sentence_id::bigint << 16)
        + unnest(range(position - $before, position) || range(last + 1, last + $after + 1)) as key
    from hits
)

select places.* exclude (key), _tokens.form_id
from _tokens
inner join places on (_tokens.sentence_id::bigint << 16) + _tokens.position = places.key;
