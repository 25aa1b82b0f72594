-- The token on each side of each headword.
-- inputs: centres
select entry_id, $after::smallint as label_id, before_id as text_id, count(*)::double as freq
from centres
where before_id is not null
group by all
union all
select entry_id, $before::smallint, after_id, count(*)
from centres
where after_id is not null
group by all;
