-- inputs: mentions
select
    mentions.sentence_id,
    mentions.position,
    mentions.position + mentions.words_after as last_position,
    last_position - mentions.word_count + 1 as first_position,
    mentions.term,
    mentions.first_id >= 0 and mentions.last_id >= 0 as is_whole
from mentions
semi join (select term from _terms where freq >= $min_freq) as frequent using (term)
where $is_wanted;
