-- inputs: triples
select noun as word, noun_pos as pos, 0 as place from triples
union all
select predicate, predicate_pos, 0 from triples;
