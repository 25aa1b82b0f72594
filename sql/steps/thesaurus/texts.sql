-- inputs: spelled
select distinct text_id, word from spelled;
