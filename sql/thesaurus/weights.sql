-- From `counts` to the stored attributes, weights and masses. Each part of speech is a matrix
-- of its own, so n(a) and the probabilities are taken within it.
create or replace temp table word_classes as
select entry_id, dense_rank() over (order by pos)::tinyint as class_id
from headwords;

create or replace temp view keyed as
select
    counts.entry_id,
    counts.freq,
    (word_classes.class_id::bigint << 56) + (counts.label_id::bigint << 36) + counts.text_id
        as attribute_key,
    word_classes.class_id,
    counts.label_id,
    counts.text_id
from counts
inner join word_classes using (entry_id);

-- The commonest attributes get the lowest numbers, which take the least space.
create or replace temp table attribute_totals as
with totals as (
    select
        attribute_key,
        any_value(class_id) as class_id,
        any_value(label_id) as label_id,
        any_value(text_id) as text_id,
        sum(freq) as freq,
        count(*) as word_count
    from keyed
    group by attribute_key
    having count(*) >= $min_words
)

select
    *,
    (
        row_number() over (order by word_count desc, attribute_key asc)
        + (select coalesce(max(attribute_id), 0) from _attributes)
    )::int as attribute_id
from totals;

insert into _attributes
select attribute_totals.attribute_id, $model_id, labels.prefix || texts.word || labels.suffix
from attribute_totals
inner join labels using (label_id)
inner join (select distinct text_id, word from spellings) as texts using (text_id)
order by attribute_totals.attribute_id;

create or replace temp table word_totals as
select entry_id, sum(freq) as freq
from counts
group by all;

create or replace temp table weighted as
with classes as (
    select class_id, sum(word_totals.freq) as freq, count(*) as word_count
    from word_totals
    inner join word_classes using (entry_id)
    group by all
),

attributes as (
    select
        attribute_totals.attribute_key,
        attribute_totals.attribute_id,
        attribute_totals.word_count,
        attribute_totals.freq / classes.freq as share,
        classes.freq as total,
        labels.factor,
        if(labels.prefix = 'spelling:', ln(classes.word_count / attribute_totals.word_count), null)
            as rarity
    from attribute_totals
    inner join classes using (class_id)
    inner join labels using (label_id)
),

cells as (
    select
        keyed.entry_id,
        keyed.freq,
        attributes.*,
        word_totals.freq * attributes.share as expected
    from keyed
    inner join word_totals using (entry_id)
    inner join attributes using (attribute_key)
)

select
    entry_id,
    attribute_id,
    freq,
    (
        factor * case $weight
            when 'grefenstette' then log2(freq + 1) / log2(word_count + 1)
            when 'ppmi' then greatest(0, ln(freq / expected))
            when 'ttest' then greatest(0, freq - expected) / sqrt(expected * total)
            when 'damped_ppmi'
                then coalesce(rarity, greatest(0, ln(freq / expected) - 0.5) * sqrt(sqrt(freq)))
        end
    )::float as weight
from cells
order by entry_id, attribute_id;

insert into _contexts
select * from weighted;

create or replace temp table masses as
select headwords.entry_id, headwords.pos, coalesce(sums.mass, 0) as mass
from headwords
left join (select entry_id, sum(weight::double) as mass from weighted group by all) as sums
    using (entry_id);
