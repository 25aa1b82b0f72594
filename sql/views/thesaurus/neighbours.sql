-- One row for each of a word's nearest neighbours: the top of `similarity`, stored.
-- neighbour: The similar word.
-- score: Its score in `similarity`; for imported vectors, the cosine.
select
    _models.model,
    _entries.pos,
    _entries.word,
    _neighbours.rank,
    others.word as neighbour,
    _neighbours.score::double as score,
    _neighbours.corpus_share / 100 as corpus_share
from _neighbours
inner join _entries using (entry_id)
inner join _models using (model_id)
inner join _entries as others on _neighbours.neighbour_id = others.entry_id;
