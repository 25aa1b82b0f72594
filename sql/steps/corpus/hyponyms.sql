-- The nouns and names that have a sense at or below a concept.
select distinct unnest([_senses.word, coalesce(_senses.spelling, _senses.word)]) as noun
from _closure
inner join _senses using (concept_id)
where _closure.ancestor_id = $id;
