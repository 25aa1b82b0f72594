-- Words as the lexicon reads them, with no help from the tagger; only the rank is the tagger's.
create or replace temp table spellings as
select word, row_number() over (order by word)::int as text_id
from (select distinct word from readings);

create or replace temp table read_forms as
select lowered.form_id, lowered.freq, readings.word, readings.pos, spellings.text_id
from lowered
inner join readings using (form)
inner join spellings using (word);

create or replace temp table candidates as
select read_forms.word, read_forms.pos, sum(read_forms.freq) as freq, tagged_words.freq_rank
from read_forms
left join tagged_words using (word, pos)
where list_contains($pos, read_forms.pos)
group by all
having sum(read_forms.freq) >= $min_freq;
