insert into doomed
select document_id from _documents where source in (select unnest($sources::varchar[]));
