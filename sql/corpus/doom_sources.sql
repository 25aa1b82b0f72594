create or replace temp table doomed as
select document_id from _documents where source_id in (select unnest($source_ids::int[]));

delete from _sources where source_id in (select unnest($source_ids::int[]));
