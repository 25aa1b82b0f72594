-- How much a content word marks a group of documents: the ratio of its counts per million in the
-- group and elsewhere, with 100 added to each so that rare words do not lead.
-- inputs: counts
select
    * exclude (size, other_size),
    (1e6 * freq / size + 100) / (1e6 * other_freq / greatest(other_size, 1) + 100) as score
from counts
where pos in ('noun', 'name', 'verb', 'adj');
