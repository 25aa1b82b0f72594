-- The words that may have synonyms, in lower case, as a search index has them. Names and terms go
-- with the nouns. `spelled` is the commonest spelling.
with every_word as (
    select word, if(pos = 'name', 'noun', pos) as pos, pos = 'name' as is_name, freq from _words
    union all
    select term, 'noun', false, freq from _terms
)

select
    lower(word) as word,
    pos,
    sum(freq) as freq,
    arg_max(word, (freq, word)) as spelled,
    sum(freq * is_name::int) > sum(freq) / 2 as is_name
from every_word
where
    pos in $pos
    and regexp_matches(word, '^[\pL\d].*[\pL\d.+]$')
    and regexp_matches(word, '\pL')
    and lower(word) not in $stop_words
group by lower(word), pos
having sum(freq) >= 2;
