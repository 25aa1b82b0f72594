-- One row for each record that --skip-bad passed over.
-- source: The file.
-- line: The record's line, or null if the fault is in the whole file.
-- cause: What was wrong.
select source, nullif(line, 0) as line, cause
from _skipped;
