-- A model's words without its phrases. Those that are judged have a band; names have none.
select _entries.entry_id, _entries.word, _entries.pos, _bands.rank_from
from _entries
left join _bands
    on _entries.freq_rank between _bands.rank_from and _bands.rank_to and _entries.pos <> 'name'
where _entries.model_id = $model_id and not contains(_entries.word, ' ');
