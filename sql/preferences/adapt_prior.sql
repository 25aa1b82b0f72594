-- Move each noun's prior towards the split that its predicates gave it, the more so the more of
-- them it has: WordNet's prior is worth 20 pairs.
update noun_senses
set prior = (evidence.weight + 20 * noun_senses.prior) / (evidence.total + 20)
from (
    select
        pairs.noun_id,
        split.concept_id,
        sum(split.estimate / sqrt(split.freq)) as weight,
        sum(sum(split.estimate / sqrt(split.freq))) over (partition by pairs.noun_id) as total
    from split
    inner join pairs using (pair_id)
    group by pairs.noun_id, split.concept_id
) as evidence
where noun_senses.noun_id = evidence.noun_id and noun_senses.concept_id = evidence.concept_id;

create or replace temp table next_split as
select
    split.* replace (
        split.freq * noun_senses.prior as initial, split.freq * noun_senses.prior as estimate
    )
from split
inner join pairs using (pair_id)
inner join noun_senses using (noun_id, concept_id);

drop table temp.split;

alter table temp.next_split rename to split;

delete from steps;
