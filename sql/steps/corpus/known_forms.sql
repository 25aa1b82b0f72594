-- Each form by the entry that the parser makes for it.
select
    concat_ws(chr(0), form, parsed_lemma, pos, parsed_word, tag, fallback) as entry,
    form_id,
    word_id
from _forms;
