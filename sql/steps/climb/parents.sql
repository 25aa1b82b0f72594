-- Each concept that has a count, with its parents in the order of their offsets.
-- inputs: class_totals
select concept_id, min(parent_id) as first_parent_id, list(parent_id) as parent_ids
from _hypernyms
where concept_id in (select concept_id from class_totals)
group by all;
