-- One row for each row of `sense_counts` at each iteration.
-- iteration: 0 is the split before the first iteration.
-- estimate: The sense's share of the triple's count.
with turns as (
    select model_id, iteration, iteration = max(iteration) over (partition by model_id) as is_last
    from _iterations
    union all
    select model_id, 0, false from _models
),

each_turn as (
    select
        _models.model,
        _slots.relation,
        _slots.predicate,
        turns.iteration,
        _sense_counts.noun_id,
        _sense_counts.concept_id,
        _sense_counts.freq,
        _sense_counts.prior,
        case when turns.is_last then _sense_counts.factor else coalesce(earlier.factor, 1) end
            as factor
    from _models
    inner join _slots using (model_id)
    inner join _sense_counts using (slot_id)
    inner join turns using (model_id)
    left join _earlier_tops using (slot_id, concept_id, iteration)
    left join _earlier_factors as earlier
        on
            _slots.slot_id = earlier.slot_id
            and turns.iteration = earlier.iteration
            and coalesce(_earlier_tops.top_id, _sense_counts.top_id) = earlier.top_id
),

each_norm as (
    select * from split_norm(weighed := each_turn)
)

select
    shares.model,
    shares.relation,
    shares.predicate,
    _nouns.noun,
    _synsets.concept,
    shares.iteration,
    shares.estimate
from split(weighed := each_turn, norms := each_norm) as shares
inner join _nouns using (noun_id)
inner join _synsets using (concept_id);
