-- How well each `text` would do as a dictionary's example, from 0 to 1, after GDEX (Kilgarriff
-- and others 2008). A good one is a whole sentence of 8 to 25 words, in plain letters, which does
-- not begin by pointing back at another.
-- inputs: quoted
with measured as (
    select
        *,
        len(string_split(text, ' ')) as size,
        length(regexp_replace(text, '[a-z ,.''’-]', '', 'g')) / length(text) as clutter
    from quoted
)

select
    * exclude (size, clutter),
    least(1, (size / 8) ** 2, (25 / size) ** 2)
    * (1 - clutter) ** 5
    * case when regexp_matches(text, '^\p{Lu}.*[.!?]$') then 1 else 0.3 end
    * case
        when regexp_matches(text, '^(And|But|So|Or|He|She|They|It|Th(is|at|ese|ose|us|en))\b')
            then 0.7
        else 1
    end as quality
from measured;
