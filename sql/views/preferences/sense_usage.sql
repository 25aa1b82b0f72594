-- One row for each sense of each noun: how much the corpus uses it, over all predicates.
-- estimate: The sense's count.
-- share: Its part of the noun's count.
with totals as (
    select
        _models.model,
        _nouns.noun,
        _sense_counts.concept_id,
        sum(_sense_counts.estimate) as estimate
    from _models
    inner join _nouns using (model_id)
    inner join _sense_counts using (noun_id)
    group by all
)

select
    totals.model,
    totals.noun,
    _synsets.concept,
    _synsets.lemmas,
    totals.estimate,
    totals.estimate / sum(totals.estimate) over (partition by totals.model, totals.noun) as share,
    _synsets.label
from totals
inner join _synsets using (concept_id);
