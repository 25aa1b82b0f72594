-- inputs: numbered
select word_id, word, pos, 0 as freq from numbered where is_new;
