-- p(noun | predicate) by plain counts, for the pairs in `asked`.
select asked.row_id, _pairs.freq / totals.freq as score
from asked
inner join _pairs using (slot_id, noun_id)
inner join (select slot_id, sum(freq) as freq from _pairs group by all) as totals using (slot_id);
