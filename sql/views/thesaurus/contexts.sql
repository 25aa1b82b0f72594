-- One row for each attribute of each word of a thesaurus.
-- freq: How often the word has the attribute.
-- weight: What the attribute counts for in the word's scores.
select
    _models.model,
    _entries.pos,
    _entries.word,
    _named_attributes.attribute,
    _contexts.freq,
    (_contexts.strength * _named_attributes.factor)::double as weight
from _contexts
inner join _entries using (entry_id)
inner join _models using (model_id)
inner join _named_attributes using (attribute_id);
