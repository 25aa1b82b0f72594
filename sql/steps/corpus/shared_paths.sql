-- inputs: shared
select distinct path, is_same from shared order by all;
