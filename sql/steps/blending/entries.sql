-- inputs: headwords
select entry_id, $model_id as model_id, pos, word, freq, freq_rank, 0 as mass, 1 as scale
from headwords
order by entry_id;
