-- F(c,v).
-- inputs: senses, closure
select slot_id, relation_id, concept_id, estimate
from accumulation(counts := senses, closure := closure);
