-- The decision on each direction of each pair. Where the user's table did not say, an acceptance
-- holds one way and a rejection both ways. A direction's own row comes first.
select word, other, decision from _reviews
union all
select mirrored.other, mirrored.word, mirrored.decision
from _reviews as mirrored
anti join _reviews on mirrored.other = _reviews.word and mirrored.word = _reviews.other
where coalesce(mirrored.both_ways, mirrored.decision = 'reject');
