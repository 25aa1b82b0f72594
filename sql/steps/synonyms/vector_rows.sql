-- The shipped vectors of the words that differ, and how common the first is in general English.
-- inputs: pairs, vector_words
select
    pairs.word,
    pairs.other,
    pairs.pos,
    coalesce(own.rate, 0) as rate,
    coalesce(own.vector_row, -1) as own_row,
    coalesce(theirs.vector_row, -1) as other_row
from pairs
left join vector_words as own on pairs.rest = own.word
left join vector_words as theirs on pairs.other_rest = theirs.word;
