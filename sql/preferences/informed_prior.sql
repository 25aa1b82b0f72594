-- A sense's prior is its count in SemCor, plus a little that falls with WordNet's sense order.
update noun_senses set prior = tag_count + 1 / sense_number;

update noun_senses
set prior = noun_senses.prior / sums.prior
from (select noun_id, sum(prior) as prior from noun_senses group by all) as sums
where noun_senses.noun_id = sums.noun_id;

-- Two levels of classes, cut where this corpus has enough counts to learn from: a concept's fine
-- class is the nearest above it that has 0.2% of them, and its broad class the nearest with 3%.
-- Here, as in the factors, a pair counts by the square root of its frequency.
create or replace temp table classes as
with recursive own as (
    select noun_senses.concept_id, sum(noun_senses.prior * weights.weight) as weight
    from (select noun_id, sum(sqrt(freq)) as weight from pairs group by all) as weights
    inner join noun_senses using (noun_id)
    group by all
),

shares as (
    select
        _closure.ancestor_id as concept_id, sum(own.weight) / (select sum(weight) from own) as share
    from own
    inner join _closure using (concept_id)
    group by all
),

first_parents as (
    select concept_id, min(parent_id) as parent_id from _hypernyms group by all
),

descent (concept_id, fine_id, broad_id) as (
    select root_id, root_id, root_id from root
    union all
    select
        first_parents.concept_id,
        if(shares.share >= 0.002, first_parents.concept_id, descent.fine_id),
        if(shares.share >= 0.03, first_parents.concept_id, descent.broad_id)
    from descent
    inner join first_parents on descent.concept_id = first_parents.parent_id
    left join shares on first_parents.concept_id = shares.concept_id
)

select * from descent;
