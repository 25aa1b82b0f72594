-- Σ max = mass(x) + mass(y) − Σ min, so only shared attributes need visiting. The text columns
-- are in the `group by` so that a filter on them reaches the joins.
with shared as (
    select
        _models.model,
        _entries.pos,
        _entries.word,
        _entries.mass,
        theirs.entry_id as other_id,
        sum((least(own.strength, theirs.strength) * _attributes.factor)::double) as weight
    from _models
    inner join _entries using (model_id)
    inner join _contexts as own using (entry_id)
    inner join _attributes on own.attribute_id = _attributes.attribute_id
    inner join _contexts as theirs on _attributes.attribute_id = theirs.attribute_id
    where own.entry_id <> theirs.entry_id and own.strength > 0 and theirs.strength > 0
    group by all
)

select
    shared.model,
    shared.pos,
    shared.word,
    others.word as other,
    shared.weight / (shared.mass + others.mass - shared.weight) as score,
    others.scale
from shared
inner join _entries as others on shared.other_id = others.entry_id;
