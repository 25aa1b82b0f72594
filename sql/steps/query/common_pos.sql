-- The part of speech in which a thesaurus has most of both words; null if there is none.
select arg_max(one.pos, least(one.freq, two.freq)) as pos
from _entries as one
inner join _entries as two using (model_id, pos)
where one.model_id = $id and one.word = $one and two.word = $two;
