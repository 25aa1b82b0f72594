-- The nouns of a model, and the words and terms that it has placed.
select word, if(word = lower(word), 'noun', 'name') as pos, 1 as freq
from (
    select noun as word from _nouns where model_id = $model_id
    union
    select word from _placements where model_id = $model_id
);
