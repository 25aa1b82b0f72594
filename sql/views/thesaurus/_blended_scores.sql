-- Each word of a blended model with the words that it offers as neighbours.
with pairs_of_words as (
    select
        _models.model,
        _entries.pos,
        _entries.word,
        others.word as other,
        _entries.entry_id,
        others.entry_id as other_id
    from _models
    inner join _entries using (model_id)
    inner join _entries as others using (model_id, pos)
    where
        _entries.entry_id <> others.entry_id
        and others.entry_id in (select entry_id from _blended_words where is_offered)
)

select
    model,
    pos,
    word,
    other,
    entry_id,
    other_id,
    score::float::double as similarity,
    least(from_corpus / score, 1) as corpus_share
from blend(pairs := pairs_of_words)
where score > 0;
