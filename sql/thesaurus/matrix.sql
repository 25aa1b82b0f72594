-- One part of speech's weights, for the search.
select entry_id, attribute_id, weight
from weighted
where entry_id between $first and $last and weight > 0;
