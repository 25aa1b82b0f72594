-- Ranges of entries of one part of speech, with about $size counts each.
-- inputs: word_totals
select pos_id, min(entry_id) as first, max(entry_id) as last
from (
    select *, sum(size) over (partition by pos_id order by entry_id) // $size as part
    from word_totals
)
group by pos_id, part
order by first;
