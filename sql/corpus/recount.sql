-- Count the words, triples and terms of the corpus as it now stands. No spelling outlives the
-- last sentence or imported triple that had it.
delete from _forms where form_id not in (select distinct form_id from _tokens);

create or replace temp table counted_words as
select _words.word_id, _words.word, _words.pos, coalesce(corpus_words.freq, 0) as freq
from _words
left join corpus_words using (word_id)
semi join (
    select word_id from _forms
    union all
    select unnest([noun_id, predicate_id]) from _imported
) as used using (word_id);

delete from _words;

insert into _words
select * from counted_words
order by word, pos;

delete from _triples;

-- Bands of nouns, each sorted by predicate: a look-up from either end reads few row groups.
insert into _triples
select * from corpus_triples
order by floor(log2(noun_id + 1))::tinyint, predicate_id;

delete from _terms;

-- A term's score is its frequency times the square root of how closely its first and last
-- words keep together. Words such as `other` and `last` begin or end no term.
insert into _terms
with counts as (
    select term, word_count, first_id, noun_id, count(*) as freq
    from corpus_mentions
    group by all
),

frequent as (
    select
        term, min(word_count) as word_count, min(noun_id) as noun_id, sum(freq) as freq,
        list(first_id) as first_ids
    from counts
    group by term
    having sum(freq) >= 3
),

first_words as (
    select firsts.term, max(_words.freq) as freq
    from (select term, unnest(first_ids) as word_id from frequent) as firsts
    inner join _words using (word_id)
    group by all
)

select
    frequent.term,
    frequent.word_count,
    frequent.noun_id,
    frequent.freq,
    frequent.freq
    * sqrt(frequent.freq / sqrt(greatest(first_words.freq, frequent.freq) * _words.freq)) as score
from frequent
inner join _words on frequent.noun_id = _words.word_id
inner join first_words using (term)
where not list_has_any(string_split(frequent.term, ' '), $vague_words)
order by score desc, frequent.term asc;

update _file set corpus_version = corpus_version + 1;
