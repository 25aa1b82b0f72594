-- The forms that the corpus has of each word, and of each term, that inflects at its end.
select _words.word, lower(_forms.form) as form
from _words
inner join _forms using (word_id)
where
    _words.freq > 0
    and _words.pos in ('noun', 'verb', 'adj')
    and list_contains($pos, _words.pos)
    and _forms.lemma = _words.word
union
select _mentions.term, left(_mentions.term, -length(_forms.lemma)) || lower(_forms.form)
from _mentions
semi join _terms using (term)
inner join _tokens using (sentence_id, position)
inner join _forms using (form_id)
where _mentions.words_after = 0
order by all;
