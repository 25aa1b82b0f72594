-- The forms that the corpus has of each word.
select distinct _words.word, lower(_forms.form) as form
from _words
inner join _forms using (word_id)
where
    _words.freq > 0
    and _words.pos in ('noun', 'verb', 'adj')
    and list_contains($pos, _words.pos)
    and _forms.lemma = _words.word
order by all;
