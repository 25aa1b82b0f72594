-- The text columns are passed on, so that a filter on them reaches the joins.
with named as (
    select _models.model, _entries.pos, _entries.word, _entries.entry_id, _entries.mass
    from _models
    inner join _entries using (model_id)
)

select * from shared_weights(words := named) where entry_id <> other_id;
