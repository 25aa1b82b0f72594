select word, pos, freq from words
union all
select term, 'term', freq from _terms where $with_terms;
