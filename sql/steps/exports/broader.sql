-- A word lies under its topic; and a placed word under its likeliest concept, if that is likely.
select lower(word) as word, 'topic' as scheme, topic as key, topic as label
from topics
where model = $thesaurus
union
select lower(word), 'wordnet', concept, label
from placements
where model = $preferences and rank = 1 and score >= 0.5
order by all;
