-- A class goes if one above or below it is better, so no chain of ancestors is repeated.
-- inputs: ranked, closure
with chains as (
    select lower_class.slot_id, greatest(lower_class.place, upper_class.place) as place
    from ranked as lower_class
    inner join closure using (concept_id)
    inner join ranked as upper_class
        on
            (lower_class.slot_id::bigint << 32) + closure.ancestor_id
            = (upper_class.slot_id::bigint << 32) + upper_class.concept_id
    where closure.distance > 0
)

select
    ranked.* exclude (place),
    row_number() over (partition by ranked.slot_id order by ranked.place) as rank
from ranked
anti join chains using (slot_id, place)
qualify rank <= 20
order by ranked.slot_id, rank;
