-- A word with each that it may be short for: by its beginnings (`config`, `regex`), its consonants
-- (`qtr`) or its initials (`WAL`, `E. coli`). `share` is the long form's part of the uses of all
-- such.
-- inputs: words
with shorts as (
    select word, pos, freq, spelled, replace(word, '.', '') as letters
    from words
    where
        freq >= 5
        and pos = 'noun'
        and regexp_full_match(letters, '[a-z]{2,12}|[a-z] [a-z]+')
        and word not in (select word from _senses where is_common and tag_count > 1)
),

longs as (
    select word, freq from words where pos = 'noun' and freq >= 3
),

beginnings as (
    select word, freq, word[:size] as letters
    from (select *, unnest(range(3, length(word) - 1)) as size from longs)
    where regexp_full_match(word, '[a-z]+')
),

halves as (
    select word, freq, string_split(word, ' ') as parts, unnest(range(1, length(parts[1]))) as size
    from longs
    where freq >= 5 and regexp_full_match(word, '[a-z]+ [a-z]+')
),

blends as (
    select word, freq, parts[1][:size] || parts[2][:other_size] as letters
    from (
        select *, unnest(range(2, length(parts[2]) + 1)) as other_size
        from
            (
                select *
                from halves
                union all
                select * replace (length(parts[1])::bigint as size)
                from halves
                where size = 1
            )
    )
    where size + other_size >= 4 and size + other_size < length(word) - 2
    union
    select word, freq, word[1] || ' ' || parts[2] from halves
),

initials as (
    select
        word,
        freq,
        unnest(list_distinct([
            regexp_replace(word, '\b(\w)\w*\W*', '\1', 'g'),
            regexp_replace(word, '\b(?:(?:of|and|for|the)\b|(\w)\w*)\W*', '\1', 'g')
        ])) as letters
    from longs
    where contains(word, ' ')
),

consonants as (
    select shorts.word, longs.word as other, longs.freq
    from shorts
    inner join longs on shorts.letters[1] = longs.word[1]
    where
        regexp_full_match(shorts.letters, '.[^aeiou]{1,4}')
        and shorts.spelled <> upper(shorts.spelled)
        and length(longs.word) > length(shorts.letters) + 1
        and regexp_full_match(longs.word, '[a-z]+')
        and longs.word like regexp_replace(shorts.letters, '(.)', '\1%', 'g')
        and (longs.word[-1] = shorts.letters[-1] or length(shorts.letters) > 2)
),

every_pair as (
    select shorts.word, beginnings.word as other, beginnings.freq, 'clipping' as kind
    from shorts
    inner join (select * from beginnings union all select * from blends) as beginnings
        using (letters)
    union all
    select *, 'abbreviation' from consonants where not starts_with(other, word)
    union all
    select shorts.word, initials.word, initials.freq, 'initialism'
    from shorts
    inner join initials using (letters)
    where
        (shorts.spelled = upper(shorts.spelled) or length(letters) > 2)
        and not list_contains(string_split(initials.word, ' '), shorts.word)
)

select word, other, 'noun' as pos, kind, freq / sum(freq) over (partition by word) as share
from every_pair
qualify share >= 0.03;
