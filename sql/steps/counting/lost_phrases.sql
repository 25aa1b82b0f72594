-- inputs: earlier, mentions
select term as word from earlier anti join mentions using (term);
