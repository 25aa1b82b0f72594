-- The vectors of each word's first and last part. Its head stands in for a last part without one.
-- inputs: unknown, heads, vector_words
select
    unknown.is_name,
    coalesce(firsts.vector_row, -1) as first_row,
    coalesce(lasts.vector_row, own_heads.vector_row, -1) as last_row
from unknown
left join heads using (number)
left join vector_words as firsts on split_part(lower(unknown.word), ' ', 1) = firsts.word
left join vector_words as lasts on split_part(lower(unknown.word), ' ', -1) = lasts.word
left join vector_words as own_heads on heads.head = own_heads.word
order by unknown.number;
