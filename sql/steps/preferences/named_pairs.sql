-- f(n,v,r), for the relations that have preferences.
-- inputs: triples
select kinds.relation, _words.word as predicate, kinds.noun, sum(kinds.freq) as freq
from relation_kinds(named := triples) as kinds
inner join _words on kinds.predicate_id = _words.word_id
where kinds.has_preferences
group by all
having sum(kinds.freq) > 0;
