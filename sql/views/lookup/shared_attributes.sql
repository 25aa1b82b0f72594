-- One row for each attribute that two words share. Those that set them apart are the rest of
-- their `contexts`.
-- other: The word that it is compared with.
-- freq: How often the word has the attribute.
-- other_freq: How often the other has it.
-- weight: The word's weight for the attribute.
-- other_weight: The other's.
-- shared_weight: The smaller of the two. The pair's score is in proportion to their sum.
select
    shared.model,
    shared.pos,
    shared.word,
    others.word as other,
    _named_attributes.attribute,
    shared.freq,
    shared.other_freq,
    shared.weight,
    shared.other_weight,
    shared.shared_weight
from _shared_weights as shared
inner join _entries as others on shared.other_id = others.entry_id
inner join _named_attributes using (attribute_id);
