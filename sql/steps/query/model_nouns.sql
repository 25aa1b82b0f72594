select noun as word, if(noun = lower(noun), 'noun', 'name') as pos, 1 as freq
from _nouns
where model_id = $model_id;
