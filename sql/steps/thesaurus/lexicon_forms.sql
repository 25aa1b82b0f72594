-- Each form as the word that the lexicon makes of it, with no help from the tagger.
-- inputs: lowered, readings
select
    lowered.form_id,
    lowered.freq,
    readings.word,
    readings.pos,
    dense_rank() over (order by readings.word)::int as text_id
from lowered
inner join readings using (form);
