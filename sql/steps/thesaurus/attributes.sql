-- What the weights need to know of each attribute. The commonest get the lowest numbers.
-- inputs: counts, word_totals, labels
with totals as (
    select
        word_totals.pos_id,
        counts.label_id,
        counts.text_id,
        sum(counts.freq) as freq,
        count(*) as word_count
    from counts
    inner join word_totals using (entry_id)
    group by all
    having count(*) >= $min_sharing
),

matrices as (
    select pos_id, sum(freq) as freq, count(*) as word_count from word_totals group by all
)

select
    (
        row_number()
            over (order by pos_id asc, totals.word_count desc, label_id asc, totals.text_id asc)
        + (select coalesce(max(attribute_id), 0) from _attributes)
    )::int as attribute_id,
    totals.pos_id,
    totals.label_id,
    totals.text_id,
    labels.prefix,
    labels.suffix,
    -- Damping raises attributes' counts to a power, so that rare ones seem less telling.
    if(
        $weight = 'damped_ppmi',
        pow(totals.freq, 0.85) / sum(round(pow(totals.freq, 0.85))) over (partition by pos_id),
        totals.freq / matrices.freq
    ) as share,
    matrices.freq as total,
    -- Among few words no attribute can be far above chance, so less is taken off, and
    -- among very few, every shared attribute counts for a little.
    least(1.5, ln(matrices.word_count) / 5) as shift,
    if(matrices.word_count < 100, 0.1, 0) as least_strength,
    (labels.factor / if($weight = 'grefenstette', log2(totals.word_count + 1), 1))::float as factor,
    if(labels.prefix = 'spelling:', ln(matrices.word_count / totals.word_count), null) as rarity
from totals
inner join matrices using (pos_id)
inner join labels using (label_id);
