-- Each place, a `sentence_id` and a `position`, with its sentence cut at the token.
-- inputs: places
select
    places.*,
    substr(sentences.text, 1, _tokens.start_char) as left_context,
    _forms.form as keyword,
    substr(sentences.text, _tokens.start_char + length(_forms.form) + 1) as right_context,
    _documents.source,
    sentences.document_id
from places
inner join _tokens using (sentence_id, position)
inner join _forms using (form_id)
inner join (select * from _sentences anti join _repeats using (sentence_id)) as sentences
    using (sentence_id)
inner join _documents using (document_id);
