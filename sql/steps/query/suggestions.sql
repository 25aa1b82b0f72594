-- Commands worth trying on this file, with words that it has much to say about.
with noun as (
    select word from vocabulary
    where pos = 'noun' and freq_rank <= 20
    order by word <> 'war', freq_rank
    limit 1
),

verb as (
    select predicate from preferences
    where rank = 1 and relation = 'obj'
    order by (predicate = 'build' and estimate > 100) desc, score desc, predicate asc
    limit 1
)

select words from (
    select 1 as place, ['similar', word] as words from noun
    union all
    select 2, ['prefers', predicate] from verb
    union all
    select 3, ['sketch', word] from noun
    union all
    select 4, ['evaluate', '--ranks', '1-600'] from noun
    union all
    select 5, ['serve']
)
order by place;
