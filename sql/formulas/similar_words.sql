-- Rows like those of `_neighbours`, in words.
-- inputs: lists
with in_words as (
    select
        _models.model,
        _entries.pos,
        _entries.word,
        lists.rank,
        others.word as other,
        lists.score::double as score,
        others.freq,
        lists.corpus_share / 100 as corpus_share
    from lists
    inner join _entries using (entry_id)
    inner join _models using (model_id)
    inner join _entries as others on lists.neighbour_id = others.entry_id
)

select model, pos, word, rank, other as neighbour, score, freq, wordnet_relation, corpus_share
from wordnet_relation(pairs := in_words);
