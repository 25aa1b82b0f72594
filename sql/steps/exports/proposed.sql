-- inputs: close_words
select
    word,
    other,
    arg_max(pos, score) as pos,
    max(score) as score,
    arg_max(wordnet_relation, score) as wordnet_relation
from close_words
where score >= $threshold or ($keeps_synonyms and wordnet_relation = 'synonym')
group by all;
