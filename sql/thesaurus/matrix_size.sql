select
    count(*) as cells,
    coalesce(min(attribute_id), 0) as lowest,
    coalesce(max(attribute_id) - min(attribute_id), 0) + 1 as width
from weighted
where entry_id between $first and $last and weight > 0;
