-- Where the last word of each term stands.
select _terms.term, _mentions.sentence_id, _mentions.position
from _terms
inner join _mentions using (noun_id, term);
