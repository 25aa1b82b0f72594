-- Each token's sentence, cut at the token.
select
    _tokens.sentence_id,
    _tokens.position,
    _forms.word_id,
    substr(_sentences.text, 1, _tokens.start_char) as left_context,
    _forms.form as keyword,
    substr(_sentences.text, _tokens.start_char + length(_forms.form) + 1) as right_context,
    _sentences.document_id,
    _documents.source
from _tokens
inner join _forms using (form_id)
inner join _sentences using (sentence_id)
inner join _documents using (document_id)
anti join _repeats using (sentence_id);
