-- inputs: mentions
select mentions.sentence_id, mentions.position, mentions.word_count, mentions.term
from mentions
semi join (select term from _terms where freq >= $min_freq) as frequent using (term)
where $is_wanted;
