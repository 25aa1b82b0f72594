-- The pairs of `jaccard`, with the model's final score. Needs a filter on word.
-- other: The word that it is compared with.
-- score: The Jaccard score; in `combined`, divided by the mean of the other word's 30 best to
--   the power 0.75, so that a word that is near to everything counts for less.
select model, pos, word, other, similarity as score
from _scores;
