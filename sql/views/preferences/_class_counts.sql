-- F(c,v). The text columns are among those that are grouped by, so a filter on them reaches the
-- joins.
with named as (
    select
        _models.model,
        _models.tested_split,
        _slots.relation,
        _slots.predicate,
        _slots.relation_id,
        _slots.freq,
        _slots.total,
        _sense_counts.concept_id,
        _sense_counts.initial,
        _sense_counts.estimate
    from _models
    inner join _slots using (model_id)
    inner join _sense_counts using (slot_id)
)

select * from accumulation(counts := named, closure := _closure);
