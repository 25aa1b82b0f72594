-- The hits of a phrase, and those of a word that begin elsewhere.
-- inputs: phrase, word
select * from phrase
union all
select * from word anti join phrase using (sentence_id, position);
