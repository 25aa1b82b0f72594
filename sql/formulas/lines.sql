-- Each place, a `sentence_id` and a `position`, with its sentence cut at the token.
-- inputs: places
select
    places.*,
    substr(_sentences.text, 1, _tokens.start_char) as left_context,
    _forms.form as keyword,
    substr(_sentences.text, _tokens.start_char + length(_forms.form) + 1) as right_context,
    _documents.source,
    _sentences.document_id
from places
inner join _tokens using (sentence_id, position)
inner join _forms using (form_id)
inner join _sentences using (sentence_id)
inner join _documents using (document_id)
anti join _repeats using (sentence_id);
