-- The best collocates in each word's busiest relations. A term's are counted from its `pairs`.
-- inputs: shown, pairs
with of_terms as (
    select
        shown.word,
        shown.pos,
        shown.freq as word_freq,
        pairs.relation,
        pairs.role,
        pairs.collocate,
        pairs.collocate_pos,
        words.freq as collocate_freq,
        count(*)::double as freq
    from pairs
    inner join shown using (id)
    inner join words on pairs.collocate = words.word and pairs.collocate_pos = words.pos
    where pairs.is_term
    group by all
),

ranked as (
    select
        shown.id,
        every_row.* exclude (word, pos),
        sum(every_row.freq) over headed as total,
        row_number() over (headed order by log_dice desc, collocate asc, collocate_pos asc) as place
    from shown
    inner join (
        select * from sketches union all select * from sketch(collocations := of_terms)
    ) as every_row using (word, pos)
    where every_row.freq >= 2
    window headed as (partition by shown.id, relation, role)
    qualify place <= 6
)

select *, dense_rank() over (partition by id order by total desc, relation asc, role asc) as busiest
from ranked
qualify busiest <= 6;
