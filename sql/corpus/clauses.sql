-- The clauses and phrases of one batch of trees, whichever front end made the trees.
-- `batch` has a row for each token: token and head are numbered through the batch, and `entry`
-- points into `entries`, which has the form. A role or a part of speech comes as its place in the
-- type, since casting from text takes three times as long.
create or replace table arcs as
select
    token,
    head,
    entry,
    (enum_range(null::role)::role[])[role + 1] as role,
    (enum_range(null::part_of_speech)::part_of_speech[])[pos + 1] as pos,
    (enum_range(null::part_of_speech)::part_of_speech[])[head_pos + 1] as head_pos
from batch;

-- One row for each word that heads a clause or takes a preposition: what depends on it.
create or replace table heads as
select
    head as token,
    bool_or(role in ('subject', 'passive_subject')) as has_subject,
    bool_or(role in ('passive_subject', 'passive_auxiliary')) as is_passive,
    bool_or(role = 'object') as has_object,
    bool_or(role in ('auxiliary', 'marker')) as is_marked,
    bool_or(role in ('complement', 'clause')) as has_clause,
    bool_or(role = 'copula') as has_copula,
    min(token) filter (where role = 'case' and token < head) as preposition
from arcs
where
    role in (
        'subject', 'passive_subject', 'passive_auxiliary', 'object', 'auxiliary', 'marker',
        'complement', 'clause', 'copula', 'case'
    )
group by head;

-- One row for each verb and each word that is conjoined or a complement, with the facts above.
-- A past participle is passive when it modifies a noun or is conjoined to a passive.
create or replace table clauses as
select
    arcs.*,
    own.preposition,
    own.has_subject is true as has_subject,
    own.has_object is true as has_object,
    -- she was given a book; with other verbs, a passive's object is mostly the parser's mistake
    own.has_object is true and entries.lemma in (
        'afford', 'allot', 'allow', 'ask', 'assign', 'award', 'charge', 'deny', 'feed', 'give',
        'grant', 'hand', 'lend', 'offer', 'owe', 'pay', 'promise', 'refuse', 'sell', 'send',
        'serve', 'show', 'spare', 'teach', 'tell'
    ) as gives_object,
    own.has_clause is true as has_clause,
    own.has_copula is true as has_copula,
    own.is_marked is true as is_marked,
    parent.has_object is true as head_has_object,
    own.is_passive is true or (
        (own.has_subject or own.has_object or own.is_marked) is not true
        and not entries.form ilike '%ing'
        and (
            arcs.role in ('participle', 'adjective')
            or (arcs.role = 'conjunct' and parent.is_passive is true)
        )
    ) as is_passive
from arcs
inner join entries using (entry)
left join heads as own on arcs.token = own.token
left join heads as parent on arcs.head = parent.token
where arcs.pos = 'verb' or arcs.role in ('conjunct', 'complement', 'relative_clause');

-- One row for each member of a coordination, the first included. UD hangs every member on the
-- first, and spaCy each on the one before.
create or replace table conjuncts as
with recursive links as (
    select token, head, pos, head_pos
    from clauses
    where role = 'conjunct' and preposition is null and not has_subject and not has_copula
),

members (leader, token, pos) as (
    select distinct links.head, links.head, links.head_pos
    from links
    anti join links as above on links.head = above.token
    union all
    select members.leader, links.token, links.pos
    from members
    inner join links on members.token = links.head
)

select * from members;

-- One row for each noun or pronoun with a preposition, linked to what the phrase modifies.
create or replace table phrases as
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

-- One row for each argument of a clause. A relative pronoun stands for the noun that its
-- clause modifies. An argument that is only implied is not handed on to further verbs or nouns,
-- since each step of inference adds errors.
create or replace table arguments as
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
        if(phrases.preposition = 'by' and clauses.is_passive, 'subj', 'prep_' || preposition)
    from phrases
    inner join (select token, is_passive from clauses) as clauses on phrases.head = clauses.token
    where phrases.head_pos = 'verb'
),

relative_clauses as (
    select * from clauses where role = 'relative_clause'
),

-- The words that tie a clause to its noun, such as `which` and `where`.
ties as (
    select arcs.token, arcs.head
    from arcs
    semi join (
        select entry from entries
        where lower(form) in ('who', 'whom', 'whose', 'which', 'that', 'where', 'when', 'why')
    ) as wanted using (entry)
    where arcs.role <> 'marker'
),

relative_pronouns as (
    select stated.*, relative_clauses.head as noun, relative_clauses.head_pos as noun_pos
    from stated
    inner join relative_clauses on stated.head = relative_clauses.token
    semi join ties on stated.token = ties.token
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
anti join ties on relative_clauses.token = ties.head
where
    relative_clauses.pos = 'verb'
    and relative_clauses.has_subject
    and not (relative_clauses.has_object or relative_clauses.has_clause)
    and not relative_clauses.is_passive
    and not regexp_full_match(entries.form, '(way|time|day|year|moment|reason|place)s?')
union all
-- the bread eaten, the man eating, stolen bread; but not drinking water
select head, head_pos, token, pos, 'subject', false
from clauses
where
    not has_subject
    and not is_marked
    and (role = 'participle' or (role = 'adjective' and is_passive));
