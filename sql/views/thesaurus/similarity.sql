-- The model's final score for each pair of words that has one above 0. Needs a filter on word.
-- other: The word that it is compared with.
-- score: The score in `jaccard`. In `combined` it is divided by the mean of the other word's 30
--   best to the power 0.75, and halved for a word's own compounds. In `blended` that is mixed with
--   the cosine of the shipped vectors.
select model, pos, word, other, similarity as score, null::double as corpus_share
from _scores
union all
select model, pos, word, other, similarity, corpus_share
from _blended_scores;
