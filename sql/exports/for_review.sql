-- The commonest words first, since their rules touch most searches.
select
    candidates.word,
    candidates.other,
    candidates.decision,
    candidates.pos,
    round(candidates.score, 4) as score,
    candidates.wordnet_relation
from candidates
left join (select word, max(freq) as freq from _entries group by all) as counts using (word)
order by counts.freq desc, candidates.word asc, candidates.score desc, candidates.other asc;
