select sentence_id, position, position as last
from _places
where kind = 'word' and word = $word and pos = $pos;
