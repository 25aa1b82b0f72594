-- How much a content word or a term marks a group of documents. The score is the ratio of its
-- counts per million in the group and elsewhere, with 100 added to each so that rare words do not
-- lead. In the log ratio, a count of 0 is taken as a half.
-- inputs: counts
with content as (
    select * from counts where pos in ('noun', 'name', 'verb', 'adj', 'adv', 'term')
)

select
    * exclude (size, other_size),
    (1e6 * freq / size + 100) / (1e6 * other_freq / greatest(other_size, 1) + 100) as score,
    log2(freq / size / (greatest(other_freq, 0.5) / greatest(other_size, 1))) as log_ratio
from log_likelihood(counts := content);
