-- A new copy of a file leaves out what was removed from that file.
-- inputs: twins
select twins.input_id, _removed.key, _removed.has_id
from twins
inner join _removed on twins.twin_id = _removed.input_id
where not _removed.has_id;
