-- inputs: forms
select * exclude (change, is_used) from forms where is_used;
