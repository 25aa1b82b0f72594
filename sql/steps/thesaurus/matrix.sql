-- Some words' contexts, for the search. They are stored in the order of their entries.
select entry_id, attribute_id, strength
from _contexts
where entry_id between $first and $last and strength > 0;
