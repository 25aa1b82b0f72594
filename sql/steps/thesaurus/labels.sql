-- inputs: every_label
select distinct label_id::smallint as label_id, prefix, suffix, factor::float as factor
from every_label;
