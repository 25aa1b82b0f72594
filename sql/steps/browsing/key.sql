-- inputs: given
select
    count(*) as size,
    min(value) as low,
    max(value) as high,
    min_by(value::varchar, (-documents, value), 200) as commonest
from (select value, count(*) as documents from given where value is not null group by all);
