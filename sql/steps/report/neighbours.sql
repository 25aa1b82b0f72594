-- inputs: shown
select
    shown.id, similar_words.neighbour, round(similar_words.score, 3), similar_words.wordnet_relation
from shown
inner join similar_words using (word, pos)
where similar_words.model = $thesaurus and similar_words.rank <= 12
order by shown.id, similar_words.rank;
