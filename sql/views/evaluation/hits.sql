-- One row for each single word of a thesaurus and each gold standard.
-- neighbour: The word's first single-word neighbour; null if it has none.
-- is_covered: Whether the gold standard has the word.
-- is_hit: Whether the two share a topic, or two tokens of their definitions.
-- hits_5: The hits among the word's first 5 single-word neighbours.
-- hits_10: The hits among its first 10.
-- chance: The share of hits when it is given the neighbours of other words of its band.
select
    _models.model,
    _judged.gold,
    _entries.pos,
    _entries.word,
    _entries.freq_rank,
    others.word as neighbour,
    _judged.is_covered,
    _judged.is_hit,
    _judged.hits_5::int as hits_5,
    _judged.hits_10::int as hits_10,
    _judged.chance
from _judged
inner join _entries using (entry_id)
inner join _models using (model_id)
left join _entries as others on _judged.neighbour_id = others.entry_id;
