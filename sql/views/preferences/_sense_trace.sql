-- One row for each row of `sense_counts` at each iteration.
-- iteration: 0 is the split before the first iteration.
-- estimate: The sense's share of the triple's count.
with weighed as (
    select
        _models.model,
        _slots.relation,
        _slots.predicate,
        _sense_counts.noun_id,
        _sense_counts.concept_id,
        turns.iteration,
        _sense_counts.estimate::double as estimate,
        case
            when turns.is_last then _sense_counts.estimate
            else _sense_counts.prior * coalesce(_steps.factor, 1)
        end as weight
    from _models
    inner join _slots using (model_id)
    inner join _sense_counts using (slot_id)
    inner join (
        select
            model_id, iteration, iteration = max(iteration) over (partition by model_id) as is_last
        from _iterations
        union all
        select model_id, 0, false from _models
    ) as turns using (model_id)
    left join _earlier_tops using (slot_id, concept_id, iteration)
    left join _steps
        on
            _slots.slot_id = _steps.slot_id
            and turns.iteration = _steps.iteration
            and coalesce(_earlier_tops.top_id, _sense_counts.top_id) = _steps.top_id
),

shared as (
    select * replace (weight * sum(estimate) over pair / sum(weight) over pair as estimate)
    from weighed
    window pair as (partition by model, relation, predicate, noun_id, iteration)
)

select
    shared.model,
    shared.relation,
    shared.predicate,
    _nouns.noun,
    _synsets.concept,
    shared.iteration,
    shared.estimate
from shared
inner join _nouns using (noun_id)
inner join _synsets using (concept_id);
