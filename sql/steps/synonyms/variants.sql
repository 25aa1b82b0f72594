-- Words that differ in spaces, hyphens or stops, or as British and American spelling do. Two words
-- that WordNet has must share a sense to be spellings of each other: `tour` is not `tor`.
-- inputs: words
with joined as (
    select
        *,
        regexp_replace(regexp_replace(word, '(\d)[ .-](\d)', '\1_\2', 'g'), '[ .-]', '', 'g')
            as bare
    from words
),

-- Each of the $spellings is a pattern, then `>`, then what takes its place.
keyed as (
    select
        word,
        pos,
        bare,
        list_reduce(  -- noqa: PRS
            $spellings,
            lambda own, rule:
            regexp_replace(own, split_part(rule, '>', 1), split_part(rule, '>', 2), 'g'),
            bare
        ) as american
    from joined
)

select
    own.word,
    theirs.word as other,
    own.pos,
    if(own.bare = theirs.bare, 'spacing', 'spelling') as kind
from keyed as own
inner join keyed as theirs using (pos, american)
left join _lexicon as own_entry on own.word = own_entry.word and own.pos = own_entry.pos
left join _lexicon as entry on theirs.word = entry.word and theirs.pos = entry.pos
where
    own.word < theirs.word
    and (own.bare = theirs.bare or length(own.american) >= 4)
    and coalesce(list_has_any(own_entry.synsets, entry.synsets), true);
