-- Each word's nearest among the model's nouns and predicates, for scoring pairs never seen.
select
    $model_id as model_id,
    _entries.pos,
    _entries.word,
    others.word as neighbour,
    round(_neighbours.score, 3) as score
from _entries
inner join _neighbours using (entry_id)
inner join _entries as others on _neighbours.neighbour_id = others.entry_id
where
    _entries.model_id = $thesaurus_id
    and _neighbours.rank <= 40
    and _neighbours.score >= 0.001
    and others.word in (
        select noun from _nouns where model_id = $model_id
        union
        select predicate from _slots where model_id = $model_id
    )
order by _entries.entry_id, _neighbours.rank;
