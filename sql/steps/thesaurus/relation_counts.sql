-- inputs: ends, labels, spellings
select ends.entry_id, labels.label_id, spellings.text_id, sum(ends.freq) as freq
from ends
inner join labels using (relation, is_noun)
inner join spellings on ends.other_id = spellings.word_id
group by all;
