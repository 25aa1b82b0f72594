-- For the 2002 method the climb begins at every concept of the relation, taken or not.
create or replace temp view climbers as
select wanted.slot_id, class_totals.concept_id
from wanted
inner join class_totals using (relation_id);
