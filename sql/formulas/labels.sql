-- Each concept with a label that no other has: its first word and what it is a kind of. Where that
-- is not enough, all its words; then a concept below it; and at last its name.
-- inputs: synsets, hypernyms
with named as (
    select concept_id, concept, lemmas, split_part(lemmas, ', ', 1) as word
    from synsets
    where pos = 'noun'
),

above as (
    select
        hypernyms.concept_id,
        -- A parent's word that the concept has too would say nothing.
        arg_min(
            coalesce(
                list_filter(string_split(parents.lemmas, ', '), lambda w: w <> own.word)[1],
                parents.word
            ),
            parents.concept_id
        ) as parent
    from hypernyms
    inner join named as own using (concept_id)
    inner join named as parents on hypernyms.parent_id = parents.concept_id
    group by all
),

below as (
    select hypernyms.parent_id as concept_id, min(named.word) as child
    from hypernyms
    inner join named using (concept_id)
    group by all
),

drafts as (
    select
        concept_id,
        concept,
        case
            when parent is null then ''
            when word = lower(word) then ', a kind of ' || parent
            when regexp_matches(parent, '^(?i:[aio]|e[^u]|u[^nrst])') then ', an ' || parent
            else ', a ' || parent
        end as kind,
        word || kind as brief,
        regexp_replace(lemmas, ', (.*)', ' (\1)') || kind as longer,
        longer || coalesce(', such as ' || child, '') as longest
    from named
    left join above using (concept_id)
    left join below using (concept_id)
)

select
    concept_id,
    case
        when count(*) over (partition by brief) = 1 then brief
        when count(*) over (partition by longer) = 1 then longer
        when count(*) over (partition by longest) = 1 then longest
        else longest || ' (' || concept || ')'
    end as label
from drafts;
