-- A sum that changes when a relation is added or dropped, or a table gains or loses rows.
create or replace temp view fingerprint as
select
    (select count(*) from duckdb_views() where not temporary and not internal)
    + (select sum(estimated_size + 1) from duckdb_tables() where not temporary) as size;
