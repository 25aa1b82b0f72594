-- The noun of this corpus that a word ends in: its last part, or what follows a common word in it,
-- as in `tablespace`. A name that is a commoner noun with capitals, as `Table` is, is that noun.
-- inputs: unknown, nouns, priors, vector_words
with cuts as (
    select * replace (lower(word) as word), unnest(range(0, least(length(word), 60) - 2)) as cut
    from unknown
),

used as (
    select nouns.noun, sum(priors.uses) as freq
    from nouns
    inner join priors using (noun_id)
    group by all
)

select cuts.number, arg_min(used.noun, cuts.cut) as head, min(cuts.cut) = 0 as is_whole
from cuts
inner join used on cuts.word[cuts.cut + 1:] = used.noun
where
    used.freq > 2.5
    and (
        (cuts.cut = 0 and used.freq > cuts.freq / 3)
        or cuts.word[cuts.cut] in (' ', '-', '_')
        or (
            not cuts.is_name
            and cuts.cut >= 3
            and length(used.noun) >= 4
            and cuts.word[:cuts.cut] in (select word from vector_words where rate >= 5)
        )
    )
group by all;
