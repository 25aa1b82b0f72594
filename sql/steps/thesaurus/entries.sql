-- inputs: headwords, measured
select entry_id, $id as model_id, pos, word, freq, freq_rank, measured.mass, measured.scale
from headwords
inner join measured using (entry_id)
order by headwords.entry_id;
