select
    sentence_id,
    position + words_after - word_count + 1 as position,
    position + words_after as last
from _mentions
where term = $term;
