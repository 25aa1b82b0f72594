-- inputs: earlier
select row_id as rowid from earlier;
