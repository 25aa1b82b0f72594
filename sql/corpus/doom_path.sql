-- The documents of a file, a row, an archive or a folder, under any name it has had.
insert into doomed
select _documents.document_id
from _documents
where
    _documents.source in ($given, $path)
    or starts_with(_documents.source, $given || ':')
    or _documents.source_id in (
        select _paths.source_id
        from _paths
        where _paths.path = $path or starts_with(_paths.path, rtrim($path, '/') || '/')
    );
