-- The phrases of the batch that may be terms, of two to four words: a noun with the modifiers that
-- stand just before it, and a noun with `of` and a bare noun phrase after it.
-- inputs: arcs, entries, phrases
with modifiers as (
    select arcs.token, arcs.head, arcs.head_pos, lower(entries.form) as form
    from arcs
    inner join entries using (entry)
    where
        arcs.role in ('adjective', 'compound')
        and arcs.pos in ('noun', 'name', 'adj', 'verb')
        and arcs.head - arcs.token between 1 and 3
),

one_before as (
    select token as first_token, head as noun, form || ' ' as words
    from modifiers
    where head = token + 1 and head_pos = 'noun'
),

two_before as (
    select modifiers.token as first_token, one_before.noun, modifiers.form || ' ' || words as words
    from one_before
    inner join modifiers on one_before.first_token = modifiers.token + 1
),

before as (
    select * from one_before
    union all
    select * from two_before
    union all
    select modifiers.token, two_before.noun, modifiers.form || ' ' || two_before.words
    from two_before
    inner join modifiers on two_before.first_token = modifiers.token + 1
),

after as (
    select
        phrases.head as noun,
        phrases.token as last_token,
        concat(' ', phrases.preposition, ' ', one_before.words, lower(entries.form)) as words
    from phrases
    inner join arcs using (token)
    inner join entries using (entry)
    left join one_before on phrases.token = one_before.noun
    where
        phrases.preposition = $preposition
        and phrases.pos = 'noun'
        and phrases.head_pos = 'noun'
        and phrases.head + 2 = coalesce(one_before.first_token, phrases.token)
),

every_phrase as (
    select first_token, noun, noun as last_token, words as start, '' as ending from before
    union all
    select noun, noun, last_token, '', words from after
    union all
    select one_before.first_token, noun, after.last_token, one_before.words, after.words
    from after
    inner join one_before using (noun)
    where after.last_token = noun + 2
)

select first_token, noun, last_token, start || entries.lemma || ending as term
from every_phrase
inner join arcs on every_phrase.noun = arcs.token
inner join entries using (entry)
where ending = '' or not list_contains($partitives, entries.lemma);
