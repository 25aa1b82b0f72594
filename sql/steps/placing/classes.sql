-- For each likely kind of a word, the class of that kind which best joins many votes with a narrow
-- meaning. One neighbour or one mention alone vouches for no class, so then the broadest is taken.
-- The kind's topmost concept says little of a common noun, which gets it only where nothing votes.
-- `estimate` is the part of a vote that could be chance.
-- inputs: likely, votes, concepts, unknown, used
with own_votes as (
    select
        number,
        kind,
        concept_id,
        weight,
        if(source = 'head', 0, least(weight, 0.2)) as estimate
    from votes
    semi join likely using (number, kind)
),

each_once as (
    select concept_id, 1 as weight from used
),

-- A class is the narrower, the fewer of the corpus's senses it has.
classes as (
    select
        concepts.concept_id,
        concepts.kind,
        concepts.is_top,
        ln((select count(*) from used) / (sums.weight + 3) + 1) as narrowness
    from accumulation(counts := each_once, closure := _closure) as sums
    inner join concepts using (concept_id)
),

totals as (
    select number, kind, sum(weight) as weight from own_votes group by all
),

candidates as (
    select
        sums.number,
        sums.kind,
        sums.concept_id,
        classes.is_top,
        ((sums.weight - sums.max_estimate) / (totals.weight + 0.2)) ** 2 * classes.narrowness
        + (sums.weight / totals.weight - classes.narrowness / 100) / 100 as merit
    from accumulation(counts := own_votes, closure := _closure) as sums
    inner join classes using (concept_id, kind)
    inner join totals using (number, kind)
    where totals.weight > 0
    union all
    select likely.number, likely.kind, concepts.concept_id, true, 1
    from likely
    inner join concepts using (kind)
    where concepts.is_top
)

select
    unknown.word,
    arg_max(concept_id, (unknown.is_name or not is_top, round(merit, 6), concept_id)) as concept_id,
    likely.score
from candidates
inner join likely using (number, kind)
inner join unknown using (number)
group by unknown.word, likely.kind, likely.score;
