-- Each place, a `sentence_id` with a first `position` and a `last`, with its sentence cut around
-- it.
-- inputs: places
with ends as (
    select
        places.*,
        _tokens.start_char,
        lasts.start_char + length(_forms.form) as end_char
    from places
    -- As differences, the positions are no part of the key, and most tokens are never looked up.
    inner join _tokens
        on places.sentence_id = _tokens.sentence_id and places.position - _tokens.position = 0
    inner join _tokens as lasts
        on places.sentence_id = lasts.sentence_id and places.last - lasts.position = 0
    inner join _forms on lasts.form_id = _forms.form_id
)

select
    ends.* exclude (start_char, end_char),
    substr(sentences.text, 1, ends.start_char) as left_context,
    substr(sentences.text, ends.start_char + 1, ends.end_char - ends.start_char) as keyword,
    substr(sentences.text, ends.end_char + 1) as right_context,
    _documents.source,
    sentences.document_id
from ends
inner join (select * from _sentences anti join _repeats using (sentence_id)) as sentences
    using (sentence_id)
inner join _documents using (document_id);
