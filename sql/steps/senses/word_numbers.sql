-- The nouns and names, each as a noun of the model and as a word to profile; -1 where it is none.
-- inputs: nouns, profiled
select
    _words.word_id, coalesce(nouns.noun_id, -1) as noun_id, coalesce(profiled.number, -1) as number
from _words
left join nouns on _words.word = nouns.noun
left join profiled using (word)
where _words.pos in ('noun', 'name');
