-- The lesser parts of a name stand in no relation of their own.
-- inputs: found
select * from found where noun_id >= 0 and predicate_id >= 0;
