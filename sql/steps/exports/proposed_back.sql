-- The acceptances that do not say their direction, where the other direction is proposed.
-- inputs: proposed
select _reviews.rowid, true as both_ways
from _reviews
semi join proposed
    on _reviews.other = lower(proposed.word) and _reviews.word = lower(proposed.other)
where _reviews.decision = 'accept' and _reviews.both_ways is null;
