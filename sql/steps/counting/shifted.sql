-- The documents whose standing has changed.
-- inputs: earlier, now
select document_id
from (select * from earlier union all select * from now)
group by document_id, standing
having count(*) = 1;
