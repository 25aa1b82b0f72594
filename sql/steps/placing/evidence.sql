-- The words that voted most for each place.
-- inputs: placements, votes, unknown
with supporters as (
    select placements.word, placements.rank, votes.source, votes.noun, sum(votes.weight) as weight
    from votes
    inner join unknown using (number)
    inner join placements using (word)
    semi join _closure
        on votes.concept_id = _closure.concept_id and placements.concept_id = _closure.ancestor_id
    group by all
)

select word, rank, source, noun as other, weight::float as weight
from supporters
qualify row_number() over (partition by word, rank, source order by weight desc, noun asc) <= 4;
