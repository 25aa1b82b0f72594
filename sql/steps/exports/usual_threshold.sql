-- inputs: close_words
select median(score) as score
from (select max(score) as score from close_words group by word, pos);
