-- The nearest content words on either side of each headword, within its sentence. A large
-- corpus is counted a part of the headwords at a time, which keeps the counts in memory.
-- inputs: centres, content
select centres.entry_id, $label::smallint as label_id, content.text_id, count(*)::double as freq
from centres
inner join content using (sentence_id)
where
    centres.entry_id % $parts = $part
    and content.place between centres.first_place - $width and centres.place + $width
    and content.place not between centres.first_place and centres.place
group by centres.entry_id, content.text_id;
