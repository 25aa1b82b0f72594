-- A model's rows in every table. Its ids are consecutive, so ranges find them quickly.
create or replace temp table spans as
select
    (select min(entry_id) from _entries where model_id = $id) as first_entry,
    (select max(entry_id) from _entries where model_id = $id) as last_entry,
    (select min(slot_id) from _slots where model_id = $id) as first_slot,
    (select max(slot_id) from _slots where model_id = $id) as last_slot;

delete from _contexts using spans where entry_id between first_entry and last_entry;

delete from _neighbours using spans where entry_id between first_entry and last_entry;

delete from _vectors using spans where entry_id between first_entry and last_entry;

delete from _judged using spans where entry_id between first_entry and last_entry;

delete from _pairs using spans where slot_id between first_slot and last_slot;

delete from _shares using spans where slot_id between first_slot and last_slot;

delete from _steps using spans where slot_id between first_slot and last_slot;

delete from _earlier_tops using spans where slot_id between first_slot and last_slot;

delete from _preferences using spans where slot_id between first_slot and last_slot;

delete from _class_totals
where relation_id in (select relation_id from _slots where model_id = $id);

delete from _entries where model_id = $id;

delete from _attributes where model_id = $id;

delete from _slots where model_id = $id;

delete from _priors where noun_id in (select noun_id from _nouns where model_id = $id);

delete from _nouns where model_id = $id;

delete from _iterations where model_id = $id;

delete from _kin where model_id = $id;

delete from _results where model_id = $id;

delete from _models where model_id = $id;
