-- Each known noun that says something of a word votes with its senses, as the corpus uses them.
-- A head has three votes, and more if it is the whole word. The neighbours have one between them,
-- which those that WordNet lacks do not cast. The patterns have up to one.
-- inputs: unknown, heads, patterns, neighbours, known
with voters as (
    select number, 'head' as source, head as noun, if(is_whole, 50, 3) as weight from heads
    union all
    select number, 'pattern', noun, freq / (4 + sum(freq) over (partition by number)) from patterns
    union all
    select number, 'neighbour', neighbour, score ** 2 / sum(score ** 2) over (partition by number)
    from unknown
    inner join neighbours using (word)
)

select
    voters.number,
    voters.source,
    voters.noun,
    known.concept_id,
    known.kind,
    (voters.weight * known.prior)::decimal(9, 5) as weight  -- so that sums are exact
from voters
inner join known using (noun);
