-- inputs: doubted, mentions
select term as word from doubted anti join mentions using (term);
