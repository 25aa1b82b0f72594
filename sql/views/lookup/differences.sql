-- One row for each attribute of a word, beside any other word's weight for it. Filter on word
-- and other; the other's own attributes are in the rows with the two exchanged.
-- other: The word that it is compared with.
-- freq: How often the word has the attribute.
-- other_freq: How often the other has it.
-- weight: The word's weight for the attribute.
-- other_weight: The other's; 0 if it lacks the attribute.
-- shared_weight: The smaller of the two. A pair's score is in proportion to their sum.
select
    _models.model,
    _entries.pos,
    _entries.word,
    others.word as other,
    _attributes.attribute,
    own.freq,
    coalesce(theirs.freq, 0) as other_freq,
    own.weight::double as weight,
    coalesce(theirs.weight, 0)::double as other_weight,
    least(own.weight, coalesce(theirs.weight, 0))::double as shared_weight
from _models
inner join _entries using (model_id)
inner join _contexts as own using (entry_id)
inner join _attributes using (attribute_id)
inner join _entries as others
    on _entries.model_id = others.model_id and _entries.pos = others.pos and _entries.word <> others.word
left join _contexts as theirs on others.entry_id = theirs.entry_id and own.attribute_id = theirs.attribute_id;
