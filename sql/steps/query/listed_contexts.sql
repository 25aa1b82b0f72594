-- The contexts of a few words.
select _entries.word, _contexts.attribute_id, _contexts.strength
from _entries
inner join _contexts using (entry_id)
where
    _entries.model_id = $model_id
    and _entries.pos = $pos
    and list_contains($words, _entries.word)
    and _contexts.strength > 0;
