-- pysem's views that answer from a model.
select table_name as name
from duckdb_columns()
where
    column_name = 'model'
    and table_name <> 'models'
    and table_name in (select name from _views);
