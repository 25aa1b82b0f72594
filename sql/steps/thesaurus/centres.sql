-- Each use of a headword, from its first place among the content words to its last.
-- inputs: content, term_places
select sentence_id, place as first_place, place, entry_id, before_id, after_id
from content
where entry_id is not null
union all
select sentence_id, first_place, place, entry_id, before_id, after_id from term_places;
