select entry_id, word, (row_number() over (order by word) - 1)::int as row_number
from _entries
where model_id = $model_id and pos = $pos
order by word;
