-- inputs: items, sentences
select * from items inner join sentences using (sentence_id);
