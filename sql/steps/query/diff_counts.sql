-- A thesaurus keeps no context that is as likely by chance, so such a count comes from the corpus.
-- inputs: sides
with counts as (
    select word, relation, role, collocate, sum(freq) as freq
    from sketches
    where word in ($word, $other) and pos = $pos
    group by all
),

numbered as (
    select *, row_number() over () as place from sides
)

select
    numbered.* exclude (place) replace (
        coalesce(own.freq, numbered.freq) as freq,
        coalesce(theirs.freq, numbered.other_freq) as other_freq
    )
from numbered
left join (select * from counts where word = $word) as own using (relation, role, collocate)
left join (select * from counts where word = $other) as theirs using (relation, role, collocate)
order by numbered.place;
