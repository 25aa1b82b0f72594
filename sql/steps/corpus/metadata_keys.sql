-- Each key with the type that holds all its values and loses nothing. 01234 and 3.10 are codes
-- and no numbers, unless every fraction has the same number of decimals, as prices have. Words
-- for a missing value, such as N/A, fit every type.
with distinct_values as (
    select distinct lower(key) as key, value from _metadata where key <> ''
),

readings as (
    select
        key,
        value,
        try_cast(value as decimal(38, 12)) as number,
        try_cast(value as bigint)::varchar = value as is_integer,
        regexp_full_match(value, '-?(0|[1-9]\d*)(\.\d+)?') and length(value) <= 16 as is_decimal,
        try_cast(value as double)::varchar = value as is_shortest,
        nullif(length(split_part(value, '.', 2)), 0) as decimals,
        regexp_full_match(value, '\d{4}-\d\d-\d\d([T ]00:00:00)?') as is_date,
        regexp_full_match(value, '\d{4}-\d\d-\d\d([T ][\d:.]+(Z|[+-][\d:]+)?)?')
        and try_cast(value as timestamp) is not null as is_time
    from distinct_values
    where not list_contains($missing, lower(value))
),

kinds as (
    select
        key,
        count(distinct number) < count(number) as is_ambiguous,
        case
            when bool_and(is_integer is true) then 'bigint'
            when
                bool_and(is_decimal or is_shortest is true)
                and (
                    bool_and(decimals is null or is_shortest)
                    or (count(distinct decimals) = 1 and count(decimals) = count(*))
                )
                then 'double'
            when bool_and(is_date and is_time) then 'date'
            when bool_and(is_time) then 'timestamp'
            when bool_and(lower(value) in ('true', 'false')) then 'boolean'
        end as type
    from readings
    group by key
)

select
    keys.key,
    coalesce(kinds.type, 'varchar') as type,
    kinds.is_ambiguous is true as is_ambiguous
from (select distinct key from distinct_values) as keys
left join kinds using (key)
order by keys.key;
