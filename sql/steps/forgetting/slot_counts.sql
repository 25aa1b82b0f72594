-- f(v) over the nouns that are left.
-- inputs: touched
select touched.slot_id, coalesce(sum(_pairs.freq) filter (where _pairs.norm is not null), 0) as freq
from touched
left join _pairs using (slot_id)
group by all;
