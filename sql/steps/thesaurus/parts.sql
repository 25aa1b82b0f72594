-- The words and shorter phrases that each phrase from $first to $last contains, numbered from 0.
-- inputs: headwords
with own as (
    select entry_id, word from headwords where entry_id between $first and $last
),

starts as (
    select entry_id, string_split(word, ' ') as words, unnest(range(1, len(words) + 1)) as start
    from own
    where contains(word, ' ')
),

pieces as (
    select distinct entry_id, array_to_string(words[start:stop], ' ') as word
    from (select *, unnest(range(start, len(words) + 1)) as stop from starts)
)

select
    pieces.entry_id,
    own.entry_id as part_id,
    row_number() over (partition by pieces.entry_id) - 1 as place
from pieces
inner join own using (word)
where pieces.entry_id <> own.entry_id;
