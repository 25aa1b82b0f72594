-- inputs: counts
select word, pos, freq, other_freq, score
from keyness(counts := counts)
where $pos is null or pos = $pos
order by score desc, word asc, pos asc
limit $limit;
