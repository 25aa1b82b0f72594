-- The corpus's words of the wanted parts of speech, ranked by frequency. Only single words
-- have a rank, so that the bands are the same for every model.
-- inputs: word_counts
select
    _words.word_id,
    _words.word,
    _words.pos,
    word_counts.freq,
    if(
        contains(_words.word, ' '),
        null,
        row_number() over (
            partition by _words.pos, contains(_words.word, ' ')
            order by word_counts.freq desc, _words.word asc
        )
    ) as freq_rank
from _words
inner join word_counts using (word_id)
where list_contains($pos, _words.pos);
