select pos, unnest(min_by(word, (-freq, word), 12)) as word
from words
where pos in ('noun', 'verb', 'adj', 'name') and length(word) > 1
group by pos;
