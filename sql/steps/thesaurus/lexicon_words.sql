-- The lexicon's words; only the rank is the tagger's.
-- inputs: forms, tagged
select tagged.word_id, forms.word, forms.pos, sum(forms.freq)::double as freq, tagged.freq_rank
from forms
left join tagged using (word, pos)
where list_contains($pos, forms.pos)
group by all;
