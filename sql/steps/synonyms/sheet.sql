-- Best first. A pair that is a candidate both ways, with one decision, is listed once. both_ways is
-- true for it, and for a pair whose stored decision holds both ways.
-- inputs: candidates, examples
with listed as (
    select candidates.*, mirror.word is not null or reverse.word is not null as both_ways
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
    where
        mirror.word is null
        or (length(candidates.word), candidates.word) < (length(mirror.word), mirror.word)
)

select
    listed.word,
    listed.other,
    listed.decision,
    listed.both_ways,
    listed.pos,
    listed.score,
    named.wordnet_relation,
    listed.kind,
    listed.confidence,
    listed.freq,
    listed.other_freq,
    own.example,
    theirs.example as other_example
from listed
inner join wordnet_relation(pairs := listed) as named using (word, other)
left join examples as own on listed.word = own.word
left join examples as theirs on listed.other = theirs.word
order by listed.score desc, listed.word asc, listed.other asc;
