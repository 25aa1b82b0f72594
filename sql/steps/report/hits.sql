-- inputs: shown
select shown.id, shown.pos = 'term' as is_term, sentence_id, position, position as last
from shown
inner join _places using (word, pos)
where _places.kind = 'word'
union all
select
    shown.id, true, sentence_id, position + words_after - word_count + 1, position + words_after
from shown
inner join _mentions on shown.word = _mentions.term and shown.pos = 'term';
