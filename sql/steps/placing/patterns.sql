-- How often the text says that a word is a kind of a noun: `drugs such as X`, `drugs including X`,
-- `drugs like X`, `X and other drugs`, `X, a drug`, `X is a drug` and `the drug X`.
-- inputs: unknown, occurrences, tokens
with unknown_ids as (
    select _words.word_id, unknown.number, unknown.is_name
    from unknown
    inner join _words using (word)
    where _words.pos in ('noun', 'name')
),

-- Where `such as`, `other` and `a` stand, and the nouns that are set beside or said of something.
marks as (
    select tokens.sentence_id, tokens.position, tokens.head, _forms.lemma
    from tokens
    inner join _forms using (form_id)
    where _forms.lemma in ('such', 'other', 'a', 'an')
),

related as (
    select occurrences.*, unknown_ids.number
    from occurrences
    inner join unknown_ids on occurrences.predicate_id = unknown_ids.word_id
    where occurrences.relation in ('nmod_as', 'nmod_including', 'nmod_like', 'and_or')
),

in_relations as (
    select related.number, related.noun_id as word_id
    from related
    where
        related.relation in ('nmod_including', 'nmod_like')
        or (related.sentence_id, related.noun_position + 1, related.relation) in (
            select (sentence_id, position, 'nmod_as') from marks where lemma = 'such'
        )
        or (related.sentence_id, related.noun_position, related.relation) in (
            select (sentence_id, head, 'and_or') from marks where lemma = 'other'
        )
    union all
    select unknown_ids.number, occurrences.predicate_id
    from occurrences
    inner join unknown_ids on occurrences.noun_id = unknown_ids.word_id
    where
        unknown_ids.is_name
        and occurrences.relation = 'compound'
        and occurrences.predicate_position < occurrences.noun_position
),

-- A noun with `a`, just after a comma or a form of `be`.
described as (
    select marks.sentence_id, marks.position - 2 as position, marks.head
    from marks
    inner join tokens
        on marks.sentence_id = tokens.sentence_id and marks.position - 1 = tokens.position
    inner join _forms using (form_id)
    where marks.lemma in ('a', 'an') and _forms.lemma in (',', 'be')
),

in_sequence as (
    select unknown_ids.number, kinds.word_id
    from described
    inner join tokens as own using (sentence_id, position)
    inner join _forms on own.form_id = _forms.form_id
    inner join unknown_ids on _forms.word_id = unknown_ids.word_id
    inner join tokens as nouns
        on described.sentence_id = nouns.sentence_id and described.head = nouns.position
    inner join _forms as kinds on nouns.form_id = kinds.form_id
    where nouns.head = own.position or own.head in (nouns.position, nouns.head)
)

select said.number, _words.word as noun, count(*) as freq
from (select * from in_relations union all select * from in_sequence) as said
inner join _words using (word_id)
where _words.pos = 'noun'
group by all;
