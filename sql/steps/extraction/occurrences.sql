-- One row for each occurrence of a triple in the batch.
-- inputs: arcs, clauses, conjuncts, phrases, arguments
with recursive heirs as (
    -- The predicates that take their subject from their head.
    select token, pos, head, head_pos, role, head_has_object
    from clauses
    where
        not has_subject
        and (
            role = 'conjunct'
            or (role = 'complement' and not head_has_object and (pos = 'adj' or head_pos = 'verb'))
        )
),

-- `path` is how the subject got here: a verb inherits it along conjuncts or from the verb that
-- controls it, but not both ways.
subjects (token, pos, head, head_pos, is_stated, path) as (
    select token, pos, head, head_pos, is_stated, null::role
    from arguments
    where relation = 'subject'
    union all
    select subjects.token, subjects.pos, heirs.token, heirs.pos, subjects.is_stated, heirs.role
    from subjects
    inner join heirs on subjects.head = heirs.head
    where
        heirs.pos <> 'verb'
        or (
            subjects.is_stated
            and (subjects.path is null or (subjects.path = 'conjunct' and heirs.role = 'conjunct'))
        )
),

-- buy and sell shares: the object is on the first verb in UD, and on the second in spaCy.
verb_pairs as (
    select token, head, has_object, head_has_object
    from clauses
    where role = 'conjunct' and pos = 'verb' and head_pos = 'verb' and token - head = 2
),

links as (
    select * from arguments where relation <> 'subject' and head_pos = 'verb'
    union all
    select
        subjects.token,
        subjects.pos,
        subjects.head,
        subjects.head_pos,
        if(clauses.is_passive, if(clauses.gives_object, 'iobj', 'obj'), 'subj'),
        subjects.is_stated
    from subjects
    inner join clauses on subjects.head = clauses.token
    where subjects.head_pos = 'verb'
    union all
    select token, pos, head, head_pos, 'pred_adj', is_stated from subjects where head_pos = 'adj'
    union all
    select
        arguments.token,
        arguments.pos,
        if(verb_pairs.has_object, verb_pairs.head, verb_pairs.token),
        arguments.head_pos,
        'obj',
        arguments.is_stated
    from arguments
    inner join verb_pairs
        on arguments.head = if(verb_pairs.has_object, verb_pairs.token, verb_pairs.head)
    where
        arguments.relation = 'obj'
        and arguments.token > verb_pairs.token
        and verb_pairs.has_object <> verb_pairs.head_has_object
),

modifiers as (
    select
        token,
        pos,
        head,
        head_pos,
        case role when 'adjective' then 'amod' when 'compound' then 'compound' else 'poss' end
            as relation
    from arcs
    where role in ('adjective', 'compound', 'possessor')
    union all
    select token, pos, head, head_pos, 'nmod_' || preposition from phrases
),

-- What holds of the first conjunct holds of those on the same side of the head.
shared as (
    select
        coalesce(conjuncts.token, every_link.token) as token,
        coalesce(conjuncts.pos, every_link.pos) as pos,
        every_link.head,
        every_link.head_pos,
        every_link.relation,
        every_link.is_modifier
    from (
        select *, false as is_modifier from links
        union all
        select *, true, true from modifiers where head_pos in ('noun', 'name')
    ) as every_link
    left join conjuncts on every_link.token = conjuncts.leader and every_link.is_stated
    where
        conjuncts.token is null
        or (conjuncts.token < every_link.head) = (every_link.token < every_link.head)
),

nouns_in_lists as (
    select leader, token from conjuncts where pos in ('noun', 'name')
)

select token as noun, relation, head as predicate
from shared
where not is_modifier and pos in ('noun', 'name')
union
select head, relation, token
from shared
where is_modifier and if(relation = 'amod', pos = 'adj', pos in ('noun', 'name'))
union
-- In a long list, only near neighbours are paired.
select one.token, 'and_or', other.token
from nouns_in_lists as one
inner join nouns_in_lists as other using (leader)
where one.token <> other.token and abs(one.token - other.token) <= 16;
