-- One row for each class above a predicate's nouns at each iteration.
-- iteration: 0 is the split before the first iteration.
-- estimate: F(c,v), the count at or below the concept.
select
    _sense_trace.model,
    _sense_trace.relation,
    _sense_trace.predicate,
    closure.ancestor as concept,
    _sense_trace.iteration,
    sum(_sense_trace.estimate) as estimate
from _sense_trace
inner join closure on _sense_trace.concept = closure.concept
group by all;
