-- By the words before the match from the nearest on, by those after it, or by itself and those.
-- inputs: lines
with keyed as (
    select
        *,
        lower(
            case $sort
                when 'left'
                    then array_to_string(list_reverse(string_split(trim(left_context), ' ')), ' ')
                when 'right' then trim(right_context)
                else keyword || right_context
            end
        ) as key
    from lines
    order by key, place
    limit $limit offset $offset
)

select * exclude (key) replace (row_number() over (order by key, place) as place) from keyed;
