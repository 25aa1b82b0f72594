-- inputs: doubted
select distinct word from doubted anti join _words using (word);
