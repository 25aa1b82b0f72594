-- The pairs of `jaccard`, with the model's final score. Needs a filter on word.
-- other: The word that it is compared with.
-- score: The Jaccard score; in `combined`, divided by the square root of the mean of the other
--   word's ten best, so that a word that is near to everything counts for less.
select model, pos, word, other, score * scale as score
from _overlaps;
