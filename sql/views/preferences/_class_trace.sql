-- One row for each class above a predicate's nouns at each iteration.
-- iteration: 0 is the split before the first iteration.
-- estimate: F(c,v), the count at or below the concept.
with traced as (
    select _sense_trace.* exclude (noun, concept), _synsets.concept_id
    from _sense_trace
    inner join _synsets using (concept)
)

select
    classes.model,
    classes.relation,
    classes.predicate,
    _synsets.concept,
    classes.iteration,
    classes.estimate
from accumulation(counts := traced, closure := _closure) as classes
inner join _synsets using (concept_id);
