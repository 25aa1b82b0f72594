-- A thesaurus's lists in lower case.
select
    lower(_entries.word) as word,
    lower(others.word) as other,
    if(_entries.pos = 'name', 'noun', _entries.pos) as pos,
    min(_neighbours.rank) as rank
from _entries
inner join _neighbours using (entry_id)
inner join _entries as others on _neighbours.neighbour_id = others.entry_id
where _entries.model_id = $model_id and _neighbours.rank <= 30
group by all;
