-- Runs of five characters, which relate govern, government and governance. Their texts have
-- negative numbers.
-- inputs: headwords
with runs as (
    select distinct entry_id, substr('<' || word || '>', start, 5) as piece
    from (
        select entry_id, word, unnest(range(1, length(word) - 1)) as start
        from headwords
        where $is_wanted and pos <> 'name' and not contains(word, ' ')
    )
)

select entry_id, piece as word, -dense_rank() over (order by piece)::int as text_id from runs;
