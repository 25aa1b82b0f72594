-- The statements that drop this connection's temporary views and tables.
select 'drop view temp.' || view_name as statement
from duckdb_views()
where temporary and not internal
union all
select 'drop table temp.' || table_name as statement
from duckdb_tables()
where temporary;
