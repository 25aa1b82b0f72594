-- inputs: lost
select slot_id
from _slots
where
    predicate in (select word from lost)
    or relation not in (
        select distinct relation from _triples
        union all
        select name from _relations
    );
