-- The count in each group of documents. A copy stands for the document whose sentences are counted.
-- `condition` is what --where takes to choose the group.
-- inputs: groups, chosen, hits, sentences
with members as (
    select distinct value, until, coalesce(_copies.original_id, document_id) as document_id
    from groups
    semi join chosen using (document_id)
    left join _copies using (document_id)
),

counts as (
    select sentences.document_id, count(*) as freq
    from hits
    inner join sentences using (sentence_id)
    group by all
),

sized as (
    select
        struct_pack(value, until) as value,
        coalesce(counts.freq, 0) as freq,
        size,
        sum(size) over (partition by members.value) as whole_size
    from members
    inner join
        (select document_id, sum(size) as size from sentences group by all)
        using (document_id)
    left join counts using (document_id)
),

measured as (
    select
        *,
        if(
            regexp_matches(typeof(value.value), 'INT|DOUBLE|BOOL')
            and value.value::varchar not like '%inf',
            '',
            ''''
        ) as quote,
        quote || replace(value.value::varchar, '''', '''''') || quote as constant
    from dispersion(counts := sized)
)

select
    value.value,
    freq,
    per_million,
    documents,
    dispersion,
    whole_size::bigint as tokens,
    value.until,
    $key || case
        when value.value is null then ' is null'
        when value.until is null or value.until::varchar like '%inf' then ' = ' || constant
        else ' >= ' || constant || ' and ' || $key || ' < ' || quote || value.until || quote
    end as condition,
    (select count(*) from hits) as total
from measured
order by if($is_ordered, 0, -freq), measured.value.value nulls last
limit $limit;
