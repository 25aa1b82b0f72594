-- inputs: related
select * from related where is_in_doubt;
