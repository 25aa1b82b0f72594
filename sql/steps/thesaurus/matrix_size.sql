-- inputs: matrix
select
    count(*) as cells,
    coalesce(min(attribute_id), 0) as lowest,
    coalesce(max(attribute_id) - min(attribute_id), 0) + 1 as width
from matrix;
