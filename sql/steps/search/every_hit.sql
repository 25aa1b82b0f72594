-- inputs: tokens
select sentence_id, position, position as last
from tokens
where $pos is null or form_id in (select form_id from _forms where pos = $pos);
