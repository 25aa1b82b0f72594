select term, freq, score
from terms
semi join
    (select unnest($words) as word) as wanted
    on contains(' ' || terms.term || ' ', wanted.word)
order by score desc, term asc
limit $limit;
