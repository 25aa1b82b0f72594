-- inputs: decided, words
select decided.*, words.word_id from decided inner join words using (word, pos);
