-- One row for each content word and term of each group of documents that share a metadata value.
-- The rest are the documents with another value of that key.
-- key: The metadata's key, such as president.
-- value: Its value in this group.
-- freq: The word's count in the group.
-- other_freq: Its count in the rest.
-- score: (its count per million in the group + 100) / (that in the rest + 100).
-- log_likelihood: G² of the two counts; negative if the word is rarer in the group.
-- log_ratio: The binary logarithm of the ratio of its two rates.
-- documents: How many of the group's documents have it.
-- other_documents: How many of the rest have it.
with sides as (
    select
        *,
        sum(freq) over every_value - freq as other_freq,
        (sum(documents) over every_value - documents)::bigint as other_documents,
        sum(freq) filter (where pos <> 'term') over (partition by key) - size as other_size
    from group_counts(members := _metadata)
    window every_value as (partition by key, word, pos)
)

select
    key, value, word, pos, freq, other_freq, score, log_likelihood, log_ratio,
    documents, other_documents
from keyness(counts := sides);
