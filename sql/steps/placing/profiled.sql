-- The nouns and names that are seen $min_freq times, numbered from 0: first those to place, which
-- have no sense in WordNet, and then the common nouns to learn from.
-- A word of general English that is mostly another part of speech here is the tagger's slip.
-- inputs: words, nouns, priors, vector_words
with counted as (
    select _words.word, _words.pos, words.freq from words inner join _words using (word_id)
),

otherwise as (
    select word, sum(freq) as freq
    from counted
    semi join vector_words using (word)
    where pos not in ('noun', 'name')
    group by all
),

spelled as (
    select
        word,
        arg_max(pos, (freq, pos)) = 'name' and word <> lower(word) as is_name,
        word in (select noun from nouns semi join priors using (noun_id)) as is_known,
        sum(freq) as freq
    from counted
    where
        pos in ('noun', 'name')
        and regexp_matches(word, '\pL.*\pL|\pL\d')
        and word not similar to '\d+(st|nd|rd|th)'
    group by word
)

select (row_number() over (order by is_known, spelled.word) - 1)::int as number, spelled.*
from spelled
left join otherwise on lower(spelled.word) = otherwise.word
where spelled.freq >= greatest($min_freq, otherwise.freq / 3) and not (is_known and is_name)
order by number;
