select distinct source
from _documents
where
    source in ($given, $path) or (not contains($given, '/') and starts_with(source, $given || ':'));
