-- One row for each decision stored by `pysem review`.
-- word: The word that is searched for.
-- other: The word that might stand for it.
-- decision: accept or reject.
select word, other, decision
from _reviews;
