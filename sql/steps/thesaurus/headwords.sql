-- The model's words, numbered in alphabetical order within each part of speech.
-- inputs: candidates
select
    (
        row_number() over (order by pos, word) + (select coalesce(max(entry_id), 0) from _entries)
    )::int as entry_id,
    *
from candidates
where freq >= $min_freq
order by entry_id;
