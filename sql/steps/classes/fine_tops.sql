-- A sense's top is its fine class.
-- inputs: split, classes
select distinct split.slot_id, split.concept_id, classes.fine_id as top_id
from split
inner join classes using (concept_id);
