-- A good sentence for each word of the pairs, from among its first. A long form that is no term
-- has the sentence that defines it.
-- inputs: pairs
with wanted as (
    select distinct unnest([word, other]) as word from pairs
),

forms as (
    select _forms.form_id, wanted.word
    from _forms
    inner join _words using (word_id)
    inner join wanted on lower(_words.word) = wanted.word
),

uses as (
    select forms.word, _tokens.sentence_id from _tokens inner join forms using (form_id)
    union all
    select term, sentence_id from _mentions semi join wanted on term = word
    union all
    select unnest([word, other]), sentence_id from pairs where sentence_id is not null
),

quoted as (
    select firsts.word, sentences.text
    from
        (select word, unnest(min(sentence_id, 12)) as sentence_id from uses group by word) as firsts
    inner join sentences using (sentence_id)
)

select word, arg_max(text, (quality, text)) as example
from example_quality(quoted := quoted)
group by word;
