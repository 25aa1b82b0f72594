-- The nouns of a kind whose uses are most like a word's have a weak vote on the class within it.
-- One that has voted already does not vote again.
-- inputs: alike, profiled, known, votes
select
    alike.number,
    'uses' as source,
    known.noun,
    known.concept_id,
    known.kind,
    (0.06 * known.prior)::decimal(9, 5) as weight
from alike
inner join profiled on alike.other = profiled.number
inner join known on profiled.word = known.noun and alike.kind = known.kind
anti join votes on alike.number = votes.number and known.noun = votes.noun;
