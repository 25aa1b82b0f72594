-- A sum that changes when a relation is added or dropped, or a table gains or loses rows.
select
    (select count(*) from duckdb_views() where database_name = $database and not internal)
    + (select sum(estimated_size + 1) from duckdb_tables() where database_name = $database) as size;
