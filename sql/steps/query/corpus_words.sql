select word, pos, freq from words
union all
select term, 'term', freq from terms where $with_terms;
