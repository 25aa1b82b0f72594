-- One row for each noun concept and each concept at or above it, instance links included.
-- ancestor: The concept itself, or one above it.
-- distance: The length of the shortest path; 0 to itself.
select below.concept, above.concept as ancestor, _closure.distance
from _closure
inner join _synsets as below using (concept_id)
inner join _synsets as above on _closure.ancestor_id = above.concept_id;
