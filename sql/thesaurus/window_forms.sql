-- The lower-cased forms of the corpus, for the lexicon to read.
create or replace temp table lowered as
select _forms.form_id, lower(_forms.form) as form, counts.freq
from (select form_id, count(*) as freq from corpus_tokens group by all) as counts
inner join _forms using (form_id);

select distinct form from lowered;
