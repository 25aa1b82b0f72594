-- The strength of each attribute for the entries from $first to $last, which are of one part of
-- speech. A weight is the strength times the attribute's factor.
-- inputs: counts, word_totals, attributes
with cells as (
    select
        counts.entry_id,
        counts.freq,
        attributes.attribute_id,
        attributes.total,
        attributes.rarity,
        attributes.shift,
        attributes.least_strength,
        word_totals.freq * attributes.share as expected
    from counts
    inner join word_totals using (entry_id)
    -- The key is one number over both, so that the join begins from the counts.
    inner join attributes
        on
            (word_totals.pos_id::bigint << 56) + (counts.label_id::bigint << 36) + counts.text_id
            = (attributes.pos_id::bigint << 56)
            + (attributes.label_id::bigint << 36)
            + attributes.text_id
    where counts.entry_id between $first and $last and attributes.pos_id = $pos_id
),

-- With `unnest`, the formula is worked out once, and not again for the filter.
weighed as (
    select
        entry_id,
        attribute_id,
        freq,
        unnest([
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
        ])::float as strength
    from cells
)

select * from weighed
where $weight <> 'damped_ppmi' or strength > 0
order by entry_id, freq, attribute_id;
