-- Rows of tokens, occurrences or mentions, without those of the hidden sentences.
-- inputs: items, hidden
select * from items anti join hidden using (sentence_id);
