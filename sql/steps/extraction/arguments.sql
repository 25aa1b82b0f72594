-- One row for each argument of a clause. A relative pronoun stands for the noun that its
-- clause modifies. An argument that is only implied is not handed on to further verbs or nouns,
-- since each step of inference adds errors.
-- inputs: arcs, entries, clauses, phrases
with stated as (
    select
        token,
        pos,
        head,
        head_pos,
        case role when 'object' then 'obj' when 'indirect_object' then 'iobj' else 'subject' end
            as relation
    from arcs
    where role in ('subject', 'passive_subject', 'object', 'indirect_object') and pos <> 'adp'
    union all
    select
        phrases.token,
        phrases.pos,
        phrases.head,
        phrases.head_pos,
        if(preposition = $agent_word and clauses.is_passive, 'subj', 'prep_' || preposition)
    from phrases
    inner join (select token, is_passive from clauses) as clauses on phrases.head = clauses.token
    where phrases.head_pos = 'verb'
),

relative_clauses as (
    select * from clauses where role = 'relative_clause'
),

-- The words that tie a clause to its noun, such as `which` and `where`.
relatives as (
    select arcs.token, arcs.head
    from arcs
    semi join (
        select entry from entries
        where list_contains($relative_words, lower(form))
    ) as wanted using (entry)
    where arcs.role <> 'marker'
),

relative_pronouns as (
    select stated.*, relative_clauses.head as noun, relative_clauses.head_pos as noun_pos
    from stated
    inner join relative_clauses on stated.head = relative_clauses.token
    semi join relatives on stated.token = relatives.token
    where stated.token < stated.head
)

select *, true as is_stated from stated where pos in ('noun', 'name')
union all
select noun, noun_pos, head, head_pos, relation, false from relative_pronouns
union all
-- the bread I ate
select
    relative_clauses.head, relative_clauses.head_pos, relative_clauses.token, 'verb', 'obj', false
from relative_clauses
inner join arcs as noun on relative_clauses.head = noun.token
inner join entries on noun.entry = entries.entry
anti join relative_pronouns on relative_clauses.token = relative_pronouns.head
anti join relatives on relative_clauses.token = relatives.head
where
    relative_clauses.pos = 'verb'
    and relative_clauses.has_subject
    and not (relative_clauses.has_object or relative_clauses.has_clause)
    and not relative_clauses.is_passive
    and not list_contains($adverbial_nouns, entries.form)
union all
-- the bread eaten, the man eating, stolen bread; but not drinking water
select head, head_pos, token, pos, 'subject', false
from clauses
where
    not has_subject
    and not is_marked
    and (role = 'participle' or (role = 'adjective' and is_passive));
