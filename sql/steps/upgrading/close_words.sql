-- The first neighbours of each noun that version 1.0 took for its possible synonyms.
with listed as (
    select
        word,
        neighbour as other,
        pos,
        rank,
        score,
        wordnet_relation,
        string_split(lower(word), ' ') as parts,
        string_split(lower(neighbour), ' ') as other_parts
    from similar_words
    where model = $model and pos = 'noun' and least(length(word), length(neighbour)) > 1
),

-- A phrase and its part are alike because they share their tokens: war and civil war.
apart as (
    select * from listed
    where not (list_has_all(parts, other_parts) or list_has_all(other_parts, parts))
    qualify row_number() over (partition by word, pos order by rank) <= 3
),

pieces as (
    select word, other, other_parts, unnest(list_append(parts, lower(word))) as part from apart
),

-- WordNet's antonyms in any part of speech, alone or in phrases: male and female patient.
opposed as (
    select pieces.word, pieces.other
    from pieces
    inner join _antonyms on pieces.part = _antonyms.word
    where
        _antonyms.other = lower(pieces.other) or list_contains(pieces.other_parts, _antonyms.other)
)

select apart.* from apart anti join opposed using (word, other);
