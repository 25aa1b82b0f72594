-- inputs: listed
select term, freq, score::double as score
from listed
semi join
    (select unnest($words) as word) as wanted
    on contains(' ' || listed.term || ' ', wanted.word)
order by score desc, term asc
limit $limit;
