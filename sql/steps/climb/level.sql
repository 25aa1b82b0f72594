-- One level of every climb: the parent that it would go to, and whether the test there stops it.
-- A climb that is at the root has no parent, and ends here.
-- inputs: climbers, parents, choices, barriers
with heading as (
    select climbers.*, coalesce(choices.chosen_id, parents.first_parent_id) as parent_id
    from climbers
    inner join parents on climbers.top_id = parents.concept_id
    left join choices on climbers.slot_id = choices.slot_id and climbers.top_id = choices.concept_id
)

select heading.*, barriers.slot_id is not null as is_stopped
from heading
left join barriers using (slot_id, parent_id);
