-- inputs: earlier, words
select word from earlier anti join words using (word_id) where word_id <= $last;
