-- The corpus's words of the wanted parts of speech, ranked by frequency. Only single words
-- have a rank, so that the bands are the same for every model.
create or replace temp table tagged_words as
select
    _words.word_id,
    _words.word,
    _words.pos,
    corpus_words.freq,
    if(
        contains(_words.word, ' '),
        null,
        row_number() over (
            partition by _words.pos, contains(_words.word, ' ')
            order by corpus_words.freq desc, _words.word asc
        )
    ) as freq_rank
from _words
inner join corpus_words using (word_id)
where list_contains($pos, _words.pos);

create or replace temp table candidates as
select word_id, word, pos, freq, freq_rank
from tagged_words
where freq >= $min_freq;

-- Attributes go by spelling alone: public the adjective and public the noun are one.
create or replace temp table spellings as
select word_id, word, min(word_id) over (partition by word) as text_id
from _words;
