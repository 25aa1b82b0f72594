create or replace temp table headwords as
select
    (
        row_number() over (order by pos, word) + (select coalesce(max(entry_id), 0) from _entries)
    )::int
        as entry_id,
    *
from candidates
order by entry_id;

-- An attribute is a text with a label. `factor` multiplies its weights.
create or replace temp table labels (
    label_id smallint, prefix varchar, suffix varchar, factor float
);

create or replace temp table counts (
    entry_id integer, label_id smallint, text_id integer, freq double
);
