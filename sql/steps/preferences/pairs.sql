-- inputs: named_pairs, nouns, slots
select
    row_number() over (order by slots.slot_id, nouns.noun_id)::int as pair_id,
    slots.slot_id,
    slots.relation_id,
    nouns.noun_id,
    named_pairs.freq
from named_pairs
inner join slots using (predicate, relation)
inner join nouns using (noun)
order by pair_id;
