-- Two baselines by plain counts: p(noun | predicate), and the noun's frequency in the corpus.
-- inputs: asked
select
    asked.row_id,
    coalesce(_pairs.freq / totals.freq, 0) as conditional_probability,
    coalesce(nouns.freq, 0) as noun_frequency
from asked
left join _pairs using (slot_id, noun_id)
left join (select slot_id, sum(freq) as freq from _pairs group by all) as totals using (slot_id)
left join (
    select word as noun, sum(freq) as freq from _words where pos in ('noun', 'name') group by all
) as nouns using (noun)
order by asked.row_id;
