-- inputs: matrix
select entry_id, count(*) as size, min(attribute_id) as lowest, max(attribute_id) as highest
from matrix
group by all;
