-- Each of the named words with its number, which is new unless the file has the word.
-- inputs: named
with found as (
    select own.word, own.pos, own.place, _every_word.word_id, _every_word.word_id is null as is_new
    from (select word, pos, min(place) as place from named group by all) as own
    left join _every_word using (word, pos)
)

select word, pos, word_id, is_new from found where not is_new
union all
select
    word,
    pos,
    (
        row_number() over (order by place, word, pos)
        + (select coalesce(max(word_id), -1) from _every_word)
    )::int,
    is_new
from found
where is_new;
