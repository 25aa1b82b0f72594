insert into _entries
select
    headwords.entry_id,
    $model_id,
    headwords.pos,
    headwords.word,
    headwords.freq,
    headwords.freq_rank,
    measured.mass,
    measured.scale
from headwords
inner join measured using (entry_id)
order by headwords.entry_id;
