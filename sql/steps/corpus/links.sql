-- The relations that need no noun, in the sentences from $first to $last. The labels are spaCy's
-- and UD's. In UD a preposition depends on its noun, and every conjunct on the first.
with kinds as (
    select
        form_id,
        pos,
        if(pos in ('adp', 'part', 'conj') or lower(form) = 'that', lower(form), null)
            as function_word,
        ends_with(lower(form), 'ing') as ends_in_ing
    from _forms
    where word_id >= 0 and lower(form) not in $question_words
),

own as (
    select _tokens.*, kinds.* exclude (form_id), split_part(_labels.deprel, ':', 1) as label
    from _tokens
    inner join kinds using (form_id)
    inner join _labels using (label_id)
    where
        _tokens.sentence_id between $first and $last
        and kinds.pos not in ('punct', 'pron', 'num')
        and label not in ('det', 'compound', 'cc')
),

markers as (
    select sentence_id, head as position, arg_max(function_word, position) as marker
    from own
    where function_word is not null and label in ('aux', 'mark', 'case') and position < head
    group by all
),

arcs as (
    select
        own.*,
        markers.marker,
        heads.form_id as head_form_id,
        heads.pos as head_pos,
        heads.head as head_of_head,
        heads.function_word as preposition
    from own
    inner join own as heads on own.sentence_id = heads.sentence_id and own.head = heads.position
    left join markers on own.sentence_id = markers.sentence_id and own.position = markers.position
    where own.label in (
        'advmod', 'xcomp', 'ccomp', 'acl', 'acomp', 'attr', 'oprd', 'conj', 'obl', 'nmod', 'pobj'
    )
),

named as (
    select
        sentence_id,
        head,
        position as dependent,
        head_form_id,
        form_id as dependent_form_id,
        case
            when head_pos not in ('verb', 'adj', 'adv', 'noun') then null
            when label = 'advmod' and pos = 'adv' and head_pos <> 'noun' then 'advmod'
            when label = 'conj' and pos = head_pos and pos <> 'noun' then 'coordinated'
            when label in ('xcomp', 'ccomp', 'acl') and marker = 'to' and pos in ('verb', 'aux')
                then 'infinitive'
            when label in ('ccomp', 'acl') and marker in ('that', 'whether', 'if')
                then 'clause_' || marker
            when label in ('obl', 'nmod') and head_pos = 'adj' and marker is not null
                then 'adjprep_' || marker
            when label = 'ccomp' and head_pos in ('verb', 'adj') and pos in ('verb', 'aux')
                then 'ccomp'
            when label = 'xcomp' and pos in ('verb', 'aux') and ends_in_ing then 'gerund'
            when
                label in ('acomp', 'attr', 'oprd', 'xcomp', 'ccomp')
                and head_pos = 'verb'
                and pos in ('adj', 'noun', 'name')
                then 'complement'
        end as relation
    from arcs
    union all
    select
        arcs.sentence_id, own.position, arcs.position, own.form_id, arcs.form_id,
        'adjprep_' || arcs.preposition
    from arcs
    inner join own on arcs.sentence_id = own.sentence_id and arcs.head_of_head = own.position
    where arcs.label = 'pobj' and own.pos = 'adj' and arcs.pos in ('noun', 'name')
)

select * from named where regexp_full_match(relation, '[a-z]+(_[a-z]+)?')
union all
select sentence_id, dependent, head, dependent_form_id, head_form_id, relation
from named
where relation = 'coordinated'
order by sentence_id, head, dependent;
