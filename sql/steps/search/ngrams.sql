-- inputs: counts, sentences
with needed as (
    select coalesce(min(form_id), -1) as number
    from (select unnest($words::varchar[]) as word)
    left join _forms on word = replace(lower(form), '’', '''')
    group by word
),

wanted as (
    select * from counts
    where
        freq >= $min_freq
        and (len($words) = 0 or list_has_all(numbers, (select list(number) from needed)))
    order by freq desc, numbers asc
    limit $limit
),

spelled as (
    select numbers, freq, unnest(numbers) as form_id, generate_subscripts(numbers, 1) as place
    from wanted
)

select
    string_agg(replace(lower(form), '’', ''''), ' ' order by place) as ngram,
    spelled.freq,
    1e6 * spelled.freq / (select sum(size) from sentences) as per_million
from spelled
inner join _forms using (form_id)
group by spelled.numbers, spelled.freq
order by spelled.freq desc, spelled.numbers asc;
