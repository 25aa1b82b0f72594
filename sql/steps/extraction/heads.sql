-- One row for each word that heads a clause or takes a preposition: what depends on it.
-- inputs: arcs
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
