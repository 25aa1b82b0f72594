-- inputs: known
select slot_id
from _slots
where
    predicate not in (select word from known)
    or relation not in (
        select distinct relation from _triples
        union all
        select name from _relations
    );
