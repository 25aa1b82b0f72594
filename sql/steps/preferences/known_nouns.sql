-- The nouns and names that WordNet has, in a pair or not.
-- inputs: words
with spelled as (
    select _words.word as noun from words inner join _words using (word_id)
    where _words.pos in ('noun', 'name')
)

select distinct noun from noun_senses(spelled := spelled);
