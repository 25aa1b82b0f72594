-- inputs: items, sentences
select * from items semi join sentences using (sentence_id);
