-- One row for each decision stored by `pysem review`.
-- word: The word that is searched for.
-- other: The word that might stand for it.
-- decision: accept or reject.
-- both_ways: Whether it holds for the other direction too; null if the table did not say.
select word, other, decision, both_ways
from _reviews;
