-- One row for each noun or pronoun with a preposition, linked to what the phrase modifies.
-- inputs: arcs, entries, heads
with prepositions as (
    select * from arcs
    where role in ('preposition', 'agent', 'indirect_object', 'conjunct')
),

-- spaCy: the preposition heads the noun. It may hang on another: out of, in X and on Y.
headed as (
    select
        arcs.token,
        arcs.pos,
        coalesce(above.head, own.head) as head,
        coalesce(above.head_pos, own.head_pos) as head_pos,
        if(own.role = 'conjunct', own.entry, coalesce(above.entry, own.entry)) as entry
    from arcs
    inner join prepositions as own on arcs.head = own.token
    left join (select * from prepositions where pos = 'adp') as above on own.head = above.token
    where arcs.role = 'prepositional_object'
),

-- UD: the noun heads the preposition.
marked as (
    select
        arcs.token,
        arcs.pos,
        if(arcs.role = 'conjunct', above.head, arcs.head) as head,
        if(arcs.role = 'conjunct', above.head_pos, arcs.head_pos) as head_pos,
        marker.entry
    from arcs
    inner join heads using (token)
    inner join (select * from arcs where role = 'case') as marker
        on heads.preposition = marker.token
    left join (select * from arcs where role in ('oblique', 'agent')) as above
        on arcs.head = above.token
    where arcs.role in ('oblique', 'agent', 'conjunct') and not heads.has_copula
)

select both_kinds.* exclude (entry), lower(entries.form) as preposition
from (select * from headed union all select * from marked) as both_kinds
inner join entries using (entry)
where lower(entries.form) <> upper(entries.form);
