-- One row for each verb and each word that is conjoined or a complement, with its facts in `heads`.
-- A past participle is passive when it modifies a noun or is conjoined to a passive, and when it
-- has a subject alone: merger suspended, she had her hair cut.
-- inputs: arcs, entries, heads
select
    arcs.*,
    own.preposition,
    own.has_subject is true as has_subject,
    own.has_object is true as has_object,
    -- she was given a book; with other verbs, a passive's object is mostly the parser's mistake
    own.has_object is true and list_contains($giving_verbs, entries.lemma) as gives_object,
    own.has_clause is true as has_clause,
    own.has_copula is true as has_copula,
    own.is_marked is true as is_marked,
    parent.has_object is true as head_has_object,
    own.is_passive is true or (
        (own.has_subject or own.has_object or own.is_marked) is not true
        and not ends_with(lower(entries.form), $active_ending)
        and (
            arcs.role in ('participle', 'adjective')
            or (arcs.role = 'conjunct' and parent.is_passive is true)
        )
    ) or (
        entries.is_participle
        and own.has_subject
        and not (own.is_marked or own.has_object or own.has_clause)
    ) is true as is_passive
from arcs
inner join entries using (entry)
left join heads as own on arcs.token = own.token
left join heads as parent on arcs.head = parent.token
where arcs.pos = 'verb' or arcs.role in ('conjunct', 'complement', 'relative_clause');
