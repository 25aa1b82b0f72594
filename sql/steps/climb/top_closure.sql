-- The closure, with only the ancestors that are a top.
-- inputs: groups, closure
select concept_id, ancestor_id from closure
where ancestor_id in (select top_id from groups);
