-- Each key of the metadata, and whether all its values are numbers.
select lower(key) as key, bool_and(try_cast(value as double) is not null) as is_number
from _metadata
where key <> ''
group by all
order by all;
