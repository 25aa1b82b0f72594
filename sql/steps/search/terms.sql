-- inputs: counted
select term, freq, score
from term_scores(counted := counted) as listed
semi join
    (select unnest($words) as word) as wanted
    on contains(' ' || listed.term || ' ', wanted.word)
order by score desc, term asc
limit $limit;
