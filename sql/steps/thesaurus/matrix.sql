-- Some words' weights, for the search.
-- inputs: weights
select entry_id, attribute_id, weight
from weights
where entry_id between $first and $last and weight > 0;
