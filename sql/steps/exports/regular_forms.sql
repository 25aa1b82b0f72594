-- The regular forms of the $words, or of their last parts, and the irregular ones that WordNet
-- lists. A form that is a word in its own right is left out: `goods` is no form of `good`.
with endings (pos, slot, pattern, ending) as (
    values
        ('noun', 's', '([^aeiou])y$', '\1ies'),
        ('noun', 's', '(ss|x|z|ch|sh)$', '\1es'),
        ('noun', 's', '([aeiou]y|[^cs]h|[^hsxyz])$', '\1s'),
        ('verb', 's', '([^aeiou])y$', '\1ies'),
        ('verb', 's', '(s|x|z|ch|sh|o)$', '\1es'),
        ('verb', 's', '([aeiou]y|[^cs]h|[^hosxyz])$', '\1s'),
        ('verb', 'ed', '([^aeiou])y$', '\1ied'),
        ('verb', 'ed', '([aeiou]y|[^ey])$|e$', '\1ed'),
        ('verb', 'ing', '([^eoy])e$|([eoy]e|[^e])$', '\1\2ing')
),

known as (
    select word, pos from _words where freq > 0
    union
    select word, pos from _senses where is_common
),

wanted as (
    select distinct
        listed.word, known.pos, known.word as last, left(listed.word, -length(last)) as rest
    from (select unnest($words::varchar[]) as word) as listed
    inner join known on regexp_extract(listed.word, '[a-z]{3,}$') = known.word
    where
        known.pos in $pos
        and not contains(listed.word, ' of ')
        and not (known.pos = 'verb' and contains(listed.word, ' '))
),

irregular as (
    select
        wanted.word,
        wanted.pos,
        wanted.rest,
        _exceptions.form,
        case
            when wanted.pos = 'noun' or _exceptions.form like '%s' then 's'
            when _exceptions.form like '%ing' then 'ing'
            else 'ed'
        end as slot
    from wanted
    inner join _exceptions on wanted.last = _exceptions.lemma and wanted.pos = _exceptions.pos
),

forms as (
    select word, pos, rest, form from irregular
    union
    select word, pos, rest, regexp_replace(last, pattern, ending)
    from wanted
    inner join endings using (pos)
    anti join irregular using (word, pos, slot)
    where regexp_matches(last, pattern)
)

select distinct word, rest || form as form
from forms
where (form, pos) not in (select (word, pos) from _senses)
order by all;
