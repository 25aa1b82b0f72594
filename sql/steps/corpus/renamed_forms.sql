-- inputs: decided
select decided.*, _words.word_id from decided inner join _words using (word, pos);
