-- The marks of the leaving inputs on ids that another input has had, each passed to such an input.
-- inputs: leaving
select max(_id_rows.input_id) as input_id, _id_rows.key, true as has_id
from _id_rows
anti join leaving using (input_id)
where _id_rows.key in (select key from _removed semi join leaving using (input_id) where has_id)
group by _id_rows.key;
