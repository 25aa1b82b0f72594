-- One row for each pair of different words that share an attribute. Needs a filter on word.
-- other: The word that it is compared with.
-- score: The sum of the smaller weights over the sum of the larger, from 0 to 1.
select model, pos, word, other, jaccard as score
from _scores;
