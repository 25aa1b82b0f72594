-- inputs: shown
select shown.id, lists.neighbour, round(lists.score, 3) as score, lists.wordnet_relation
from shown
inner join similar_words as lists
    on shown.word = lists.word and replace(shown.pos, 'term', 'noun') = lists.pos
where lists.model = $thesaurus and lists.rank <= 12
order by shown.id, lists.rank;
