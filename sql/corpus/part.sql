-- Narrow the corpus to `chosen_documents`.
create or replace temp view hidden_sentences as
select sentence_id from _repeats
union all
select sentence_id from _sentences anti join chosen_documents using (document_id);

create or replace temp view corpus_imported as
select * from _imported semi join chosen_documents using (document_id);
