-- Every word that a model names.
select word from _entries
union
select word from _attributes where word is not null and prefix <> 'spelling:'
union
select noun from _nouns
union
select predicate from _slots
union
select unnest([word, neighbour]) from _consulted_neighbours
union
select word from _placements
union
select other from _placement_evidence;
