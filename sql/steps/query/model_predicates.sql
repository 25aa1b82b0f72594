select predicate as word, predicate_pos as pos, sum(freq) as freq
from relation_kinds(named := _slots)
where model_id = $model_id
group by all;
