-- WordNet's synonyms first, then the commonest words, since their rules touch most searches.
-- A pair that is a candidate both ways, with one decision, is listed once. both_ways is true
-- for it, and for a pair whose stored decision holds both ways.
-- inputs: candidates
select
    candidates.word,
    candidates.other,
    candidates.decision,
    mirror.word is not null or reverse.word is not null as both_ways,
    candidates.pos,
    round(candidates.score, 4) as score,
    candidates.wordnet_relation
from candidates
left join candidates as mirror
    on
        candidates.word = mirror.other
        and candidates.other = mirror.word
        and candidates.decision is not distinct from mirror.decision
left join _decisions as reverse
    on
        candidates.word = reverse.other
        and candidates.other = reverse.word
        and candidates.decision = reverse.decision
left join (select word, max(freq) as freq from _entries group by all) as counts
    on candidates.word = counts.word
where mirror.word is null or candidates.word < candidates.other
order by
    candidates.wordnet_relation = 'synonym' desc,
    counts.freq desc,
    candidates.word asc,
    candidates.score desc,
    candidates.other asc;
