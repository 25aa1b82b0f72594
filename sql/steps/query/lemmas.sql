-- The commonest word of which each of $forms is an inflection. A form that is itself a word of
-- the corpus or of WordNet has no row.
select lower(_forms.form) as form, arg_max(_words.word, (_words.freq, _words.word)) as lemma
from _forms
inner join _words using (word_id)
where
    lower(_forms.form) in (select unnest($forms::varchar[]))
    and list_contains($pos, _words.pos)
    and _forms.lemma = _words.word
    and lower(_forms.form) not in (
        select word from _words where list_contains($pos, pos)
        union all
        select word from _lexicon where list_contains($pos, pos)
    )
group by all;
