-- From `counts` to the stored attributes, weights and masses. Each part of speech is a matrix
-- of its own, so n(a) and the probabilities are taken within it.
create or replace temp table word_totals as
select
    headwords.entry_id,
    dense_rank() over (order by headwords.pos)::tinyint as class_id,
    coalesce(sums.freq, 0) as freq
from headwords
left join (select entry_id, sum(freq) as freq from counts group by all) as sums using (entry_id);

-- The commonest attributes get the lowest numbers.
create or replace temp table attributes as
with totals as (
    select
        word_totals.class_id,
        counts.label_id,
        counts.text_id,
        sum(counts.freq) as freq,
        count(*) as word_count
    from counts
    inner join word_totals using (entry_id)
    group by all
    having count(*) >= $min_words
),

classes as (
    select class_id, sum(freq) as freq, count(*) as word_count from word_totals group by all
)

select
    (
        row_number()
            over (
                order by
                    totals.class_id asc,
                    totals.word_count desc,
                    totals.label_id asc,
                    totals.text_id asc
            )
        + (select coalesce(max(attribute_id), 0) from _attributes)
    )::int as attribute_id,
    totals.class_id,
    totals.label_id,
    totals.text_id,
    -- Damping raises attributes' counts to a power, so that rare ones seem less telling.
    if(
        $weight = 'damped_ppmi',
        pow(totals.freq, 0.85)
        / sum(round(pow(totals.freq, 0.85))) over (partition by totals.class_id),
        totals.freq / classes.freq
    ) as share,
    classes.freq as total,
    -- Among few words no attribute can be far above chance, so less is taken off, and
    -- among very few, every shared attribute counts for a little.
    least(1.5, ln(classes.word_count) / 5) as shift,
    if(classes.word_count < 100, 0.1, 0) as least_strength,
    (labels.factor / if($weight = 'grefenstette', log2(totals.word_count + 1), 1))::float as factor,
    if(labels.prefix = 'spelling:', ln(classes.word_count / totals.word_count), null) as rarity
from totals
inner join classes using (class_id)
inner join labels using (label_id);

insert into _attributes
select
    attributes.attribute_id,
    $model_id,
    labels.prefix || texts.word || labels.suffix,
    attributes.factor
from attributes
inner join labels using (label_id)
inner join (select distinct text_id, word from spellings) as texts using (text_id)
order by attributes.attribute_id;

create or replace temp table weighted as
with cells as (
    select
        counts.entry_id,
        counts.freq,
        attributes.attribute_id,
        attributes.factor,
        attributes.total,
        attributes.rarity,
        attributes.shift,
        attributes.least_strength,
        word_totals.freq * attributes.share as expected
    from counts
    inner join word_totals using (entry_id)
    -- The key is one number so that the join begins from the counts.
    inner join attributes
        on
            (word_totals.class_id::bigint << 56) + (counts.label_id::bigint << 36) + counts.text_id
            = (attributes.class_id::bigint << 56)
            + (attributes.label_id::bigint << 36)
            + attributes.text_id
)

select
    entry_id,
    attribute_id,
    freq,
    (
        case $weight
            when 'grefenstette' then log2(freq + 1)
            when 'ppmi' then greatest(0, ln(freq / expected))
            when 'ttest' then greatest(0, freq - expected) / sqrt(expected * total)
            -- In tenths, which lose nothing and take little space.
            when 'damped_ppmi' then greatest(
                least_strength,
                round(coalesce(rarity, (ln(freq / expected) - shift) * sqrt(sqrt(freq))), 1)
            )
        end
    )::float as strength,
    strength * factor as weight
from cells
where $weight <> 'damped_ppmi' or strength > 0
order by entry_id, freq, attribute_id;

insert into _contexts
select entry_id, attribute_id, freq, strength from weighted;

create or replace temp table masses as
select headwords.entry_id, headwords.pos, coalesce(sums.mass, 0) as mass
from headwords
left join (select entry_id, sum(weight::double) as mass from weighted group by all) as sums
    using (entry_id);
