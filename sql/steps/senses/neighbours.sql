-- The nearest neighbours of each noun and name in a thesaurus.
select _entries.word, others.word as neighbour, max(_neighbours.score) as score
from _entries
inner join _neighbours using (entry_id)
inner join _entries as others on _neighbours.neighbour_id = others.entry_id
where
    _entries.model_id = $thesaurus_id
    and _entries.pos in ('noun', 'name')
    and _neighbours.rank <= $rank
    and _neighbours.score > 0
group by all;
