-- inputs: earlier, words
select word as term from earlier anti join words using (word_id) where word_id <= $last;
