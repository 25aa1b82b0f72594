-- The preferred classes that still have a noun under them, with no gap in the ranks.
-- inputs: touched
with taken as (
    select slot_id, concept_id, estimate from _sense_counts semi join touched using (slot_id)
)

select _preferences.* replace (row_number() over (partition by slot_id order by rank) as rank)
from _preferences
semi join accumulation(counts := taken, closure := _closure) using (slot_id, concept_id)
order by all;
