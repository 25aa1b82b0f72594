-- One row for each attribute that two words share. Those that set them apart are the rest of
-- their `contexts`.
-- other: The word that it is compared with.
-- freq: How often the word has the attribute.
-- other_freq: How often the other has it.
-- weight: The word's weight for the attribute.
-- other_weight: The other's.
-- shared_weight: The smaller of the two. The pair's score is in proportion to their sum.
select
    _models.model,
    _entries.pos,
    _entries.word,
    others.word as other,
    _attributes.attribute,
    own.freq,
    theirs.freq as other_freq,
    (own.strength * _attributes.factor)::double as weight,
    (theirs.strength * _attributes.factor)::double as other_weight,
    (least(own.strength, theirs.strength) * _attributes.factor)::double as shared_weight
from _models
inner join _entries using (model_id)
inner join _contexts as own using (entry_id)
inner join _attributes using (attribute_id)
inner join _contexts as theirs on _attributes.attribute_id = theirs.attribute_id
inner join
    _entries as others
    on theirs.entry_id = others.entry_id and _entries.model_id = others.model_id
where own.strength > 0 and theirs.strength > 0 and _entries.word <> others.word;
