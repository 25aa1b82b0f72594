-- The corpus without the sentences that --dedupe hides.
create or replace temp view hidden_sentences as
select sentence_id from _repeats;

create or replace temp view corpus_tokens as
select * from _tokens anti join hidden_sentences using (sentence_id);

create or replace temp view corpus_occurrences as
select * from _occurrences anti join hidden_sentences using (sentence_id);

create or replace temp view corpus_mentions as
select * from _mentions anti join hidden_sentences using (sentence_id);

create or replace temp view corpus_imported as
select * from _imported;
