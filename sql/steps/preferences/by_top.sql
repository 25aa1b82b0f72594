-- In this order a top's number is stored once for all its iterations.
-- inputs: factors
select * from factors order by slot_id, top_id, iteration;
