-- The words of the corpus's own thesaurus, and every rarer one that has a shipped vector. A model
-- offers the first as neighbours, and the second up to $least_offered in each part of speech.
-- Only the first keep their ranks, so that the gold standards judge the same words in every model.
-- inputs: tagged, vector_words
with every_word as (
    select word, pos, freq, freq_rank, true as is_own from _entries where model_id = $base_id
    union all
    select word, pos, freq, null, false
    from tagged
    where
        freq > 0
        and (word, pos) not in (select (word, pos) from _entries where model_id = $base_id)
        and lower(word) in (select word from vector_words)
)

select
    every_word.* exclude (is_own),
    coalesce(vector_words.vector_row, -1) as vector_row,
    every_word.is_own
    or row_number() over (
        partition by every_word.pos order by every_word.freq desc, every_word.word asc
    ) <= $least_offered as is_offered
from every_word
left join vector_words on lower(every_word.word) = vector_words.word;
