-- The words of which the corpus has this as a form, commonest first.
select _words.word, _words.pos, _words.freq
from _words
where
    _words.freq > 0
    and (
        lower(_words.word) = $form
        or _words.word_id in (
            select word_id from _forms
            where initials = left($form, 2) and lower(form) = $form and not contains(lemma, ' ')
        )
    )
order by lower(_words.word) <> $form asc, _words.freq desc;
