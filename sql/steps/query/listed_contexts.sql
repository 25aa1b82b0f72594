-- The contexts of the words in some lists.
-- inputs: lists
select _entries.word, _entries.pos, _contexts.attribute_id, _contexts.strength
from _entries
inner join _contexts using (entry_id)
where
    _entries.model_id = $model_id
    and (_entries.word, _entries.pos) in (select (unnest([word, neighbour]), pos) from lists)
    and _contexts.strength > 0;
