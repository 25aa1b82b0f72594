select snapshot_tables = (select count(*) from information_schema.tables) as is_snapshot
from _file;
