-- The count of each concept itself, for each relation.
-- inputs: split
select relation_id, concept_id, sum(estimate) as estimate from split group by all;
