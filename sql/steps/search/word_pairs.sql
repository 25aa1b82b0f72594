-- A word's hits, each once for every relation that it has to another word.
select
    sentence_id, position, position as last,
    relation, role, collocate, collocate_pos, other_position
from _places
where kind = 'pair' and word_id = $word_id;
