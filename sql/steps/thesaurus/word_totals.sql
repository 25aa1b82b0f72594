-- Each part of speech is a matrix of its own, so n(a) and the probabilities are taken within it.
-- inputs: headwords, counts
select
    headwords.entry_id,
    dense_rank() over (order by headwords.pos)::tinyint as pos_id,
    coalesce(sums.freq, 0) as freq,
    coalesce(sums.size, 0) as size
from headwords
left join (select entry_id, sum(freq) as freq, count(*) as size from counts group by all) as sums
    using (entry_id);
