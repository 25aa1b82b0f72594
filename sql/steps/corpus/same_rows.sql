-- inputs: shared
select * from shared where is_same;
