-- inputs: pairs
select * from pairs where relation = coalesce($relation, relation);
