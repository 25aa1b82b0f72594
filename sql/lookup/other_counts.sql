-- What the view `keywords` reads, for this corpus against the one in `other_words`.
create or replace temp view _group_counts as
select
    'against' as key,
    '' as value,
    corpus.word,
    corpus.pos,
    corpus.freq,
    coalesce(other_words.freq, 0) as other_freq,
    sum(corpus.freq) over () as size,
    (select sum(freq) from other_words) as other_size
from
    (
        select _words.word, _words.pos, corpus_words.freq
        from corpus_words
        inner join _words using (word_id)
    ) as corpus
left join other_words using (word, pos);
