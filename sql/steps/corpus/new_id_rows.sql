-- The last row of each id in each input, unless _id_rows has it already.
-- inputs: incoming
with last_rows as (
    select input_id, number, key, version
    from incoming
    qualify row_number() over (partition by input_id, key order by place desc) = 1
)

select last_rows.* from last_rows anti join _id_rows using (input_id, key, version);
