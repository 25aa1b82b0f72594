-- One row for each token, with its place in the sentence's dependency tree.
-- form: The token as it is written.
-- lemma: Its dictionary form, in lower case unless it is a name.
-- head: The position of the token that it depends on; 0 for the root.
-- deprel: The label of that dependency: spaCy's, or the one that the file gave.
-- start_char: How many characters of the sentence's text stand before the token.
-- tag: Its Penn Treebank tag, such as NNS; null if its file gave none, or version 1.0 parsed it.
select
    _tokens.sentence_id,
    _tokens.position,
    _forms.form,
    _forms.lemma,
    _forms.pos,
    _tokens.head,
    _labels.deprel,
    _tokens.start_char,
    nullif(_forms.tag, '') as tag
from _tokens
inner join _forms using (form_id)
inner join _labels using (label_id)
anti join _repeats using (sentence_id);
