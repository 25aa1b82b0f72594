-- The counts of the corpus, or of the part of it that the views `corpus_tokens`,
-- `corpus_occurrences` and `corpus_imported` show.
create or replace temp view corpus_triples as
select noun_id, relation, predicate_id, sum(freq) as freq
from (
    select noun_id, relation, predicate_id, 1::double as freq from corpus_occurrences
    union all
    select noun_id, relation, predicate_id, freq from corpus_imported
)
group by all;

-- A word of an imported triple counts as seen that many times.
create or replace temp view corpus_words as
select word_id, sum(freq) as freq
from (
    select _forms.word_id, counts.freq
    from (select form_id, count(*) as freq from corpus_tokens group by all) as counts
    inner join _forms using (form_id)
    union all
    select noun_id, freq from corpus_imported
    union all
    select predicate_id, freq from corpus_imported where relation <> 'and_or'
)
where word_id >= 0
group by all;
