-- One row for each noun of the batch with the one or two modifiers that stand just before it.
-- A modifier after a hyphen is the end of a longer one, and begins no term.
-- inputs: arcs, entries
with modifiers as (
    select arcs.token, arcs.head, arcs.head_pos, lower(entries.form) as form
    from arcs
    inner join entries using (entry)
    where
        arcs.role in ('adjective', 'compound')
        and arcs.pos in ('noun', 'name', 'adj', 'verb')
        and arcs.head - arcs.token in (1, 2)
),

hyphens as (
    select arcs.token
    from arcs
    semi join (select entry from entries where list_contains($hyphens, form)) as wanted
        using (entry)
),

phrases as (
    select token as first_token, head as noun, form as modifiers
    from modifiers
    where head = token + 1 and head_pos = 'noun'
    union all
    select one.token, two.head, one.form || ' ' || two.form
    from modifiers as one
    inner join modifiers as two on one.token + 1 = two.token
    where two.head = two.token + 1 and two.head_pos = 'noun'
)

select phrases.first_token, phrases.noun, phrases.modifiers || ' ' || entries.lemma as term
from phrases
inner join arcs on phrases.noun = arcs.token
inner join entries using (entry)
anti join hyphens on phrases.first_token = hyphens.token + 1;
