-- One row for each content word of each group of documents that share a metadata value.
-- key: The metadata's key, such as president.
-- value: Its value in this group.
-- freq: The word's count in the group.
-- other_freq: Its count in the rest of the corpus.
-- score: (its count per million in the group + 100) / (that in the rest + 100).
with in_each as (
    select * from group_counts(members := _metadata)
)

select * from keyness(counts := in_each);
