-- One row for each record that --skip-bad passed over, and each document that is not English.
-- source: The file, or the row that is not English.
-- line: The record's line, or null if the fault is in the whole file.
-- cause: What was wrong.
select source, nullif(line, 0) as line, cause
from _skipped;
