-- inputs: items
select $model_id as model_id, * from items order by all;
