-- inputs: noted
select _id_rows.rowid from _id_rows semi join noted using (input_id, key);
