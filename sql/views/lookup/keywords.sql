-- One row for each content word of each group of documents that share a metadata value.
-- key: The metadata's key, such as president.
-- value: Its value in this group.
-- freq: The word's count in the group.
-- other_freq: Its count in the rest of the corpus.
-- score: (its count per million in the group + 100) / (that in the rest + 100).
select
    key,
    value,
    word,
    pos,
    freq,
    other_freq,
    (1e6 * freq / size + 100) / (1e6 * other_freq / greatest(other_size, 1) + 100) as score
from _group_counts
where pos in ('noun', 'name', 'verb', 'adj');
