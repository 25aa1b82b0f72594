-- Each pair once, the shorter word first, under the surest of its kinds.
-- Left out are opposites, numbered or prefixed sisters (`int4` and `int8`, `class` and `subclass`),
-- and a phrase with its own part. `rest` is what a phrase does not share with the other.
-- inputs: words, found, senses, lists, general_lists
with sharing as (
    select own.word, theirs.word as other, own.pos, 'wordnet' as kind
    from senses as own
    inner join senses as theirs using (concept_id, pos)
    where own.word < theirs.word
),

near as (
    select lists.word, lists.other, lists.pos, 'similar' as kind
    from lists
    inner join words using (word, pos)
    left join lists as back
        on lists.word = back.other and lists.other = back.word and lists.pos = back.pos
    where lists.rank <= 3 or lists.rank + back.rank <= 24
    union all
    select word, other, pos, 'similar'
    from general_lists
    inner join words using (word, pos)
    where rank <= 3 and freq >= 10
),

ordered as (
    select
        if((length(word), word) < (length(other), other), word, other) as shorter,
        if(shorter = word, other, word) as longer,
        * exclude (word, other)
    from (
        select * from found
        union all by name
        select * from sharing
        union all by name
        select * from near
    )
),

each_once as (
    select
        shorter as word,
        longer as other,
        pos,
        arg_min(kind, list_position($kinds, kind)) as kind,
        max(share) as share,
        max(definitions) as definitions,
        min(sentence_id) as sentence_id,
        bool_or(kind = 'wordnet') as in_wordnet,
        string_split(shorter, ' ') as parts,
        string_split(longer, ' ') as other_parts
    from ordered
    where shorter <> longer
    group by shorter, longer, pos
),

opposed as (
    select pieces.word, pieces.other
    from (select *, unnest(list_append(parts, word)) as part from each_once) as pieces
    inner join _antonyms on pieces.part = _antonyms.word
    where _antonyms.other = pieces.other or list_contains(pieces.other_parts, _antonyms.other)
)

select
    each_once.* exclude (parts, other_parts),
    array_to_string(list_filter(parts, lambda w: w not in other_parts), ' ') as rest,
    array_to_string(list_filter(other_parts, lambda w: w not in parts), ' ') as other_rest,
    coalesce(own.spelled = own.word, false) as is_lower_case,
    greatest(own.freq, definitions) as freq,
    greatest(theirs.freq, definitions) as other_freq,
    coalesce(own.is_name, false)::int + coalesce(theirs.is_name, false)::int as names
from each_once
left join words as own using (word, pos)
left join words as theirs on each_once.other = theirs.word and each_once.pos = theirs.pos
where
    each_once.kind = 'acronym'
    or (
        own.freq + theirs.freq >= 6
        and (each_once.word, each_once.other) not in (select (word, other) from opposed)
        and not list_has_all(other_parts, parts)
        and not (
            each_once.kind = 'similar'
            and (
                regexp_replace(each_once.word, '\d+', '', 'g')
                = regexp_replace(each_once.other, '\d+', '', 'g')
                or ends_with(other_rest, rest)
                or (own.is_name and theirs.is_name)
            )
        )
    );
