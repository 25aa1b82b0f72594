select term, freq, score
from terms
where $word is null or contains(' ' || term || ' ', ' ' || $word || ' ')
order by score desc, term asc
limit $limit;
