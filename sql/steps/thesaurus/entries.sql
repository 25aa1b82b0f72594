-- inputs: headwords, measured
select headwords.* exclude (word_id), $id as model_id, measured.mass, measured.scale
from headwords
inner join measured using (entry_id)
order by headwords.entry_id;
