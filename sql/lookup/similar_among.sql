-- A word list may have words from beyond the stored neighbours, so all scores are computed.
create or replace temp table _neighbours as
select
    own.entry_id,
    row_number() over (order by similarity.score desc, similarity.other asc) as rank,
    others.entry_id as neighbour_id,
    similarity.score
from similarity
inner join _models using (model)
inner join _entries as own using (model_id, pos, word)
inner join
    _entries as others
    on own.model_id = others.model_id and own.pos = others.pos and similarity.other = others.word
where similarity.model = $model and similarity.pos = $pos and similarity.word = $word;
