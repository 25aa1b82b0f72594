-- For the whole corpus, the counts are already there.
create or replace temp view corpus_triples as
select * from _triples;

create or replace temp view corpus_words as
select word_id, freq from _words where freq > 0;
