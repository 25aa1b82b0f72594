-- inputs: mentions
select distinct term from mentions;
