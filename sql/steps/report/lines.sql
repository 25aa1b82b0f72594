-- inputs: examples
with single as (
    select *, position as last from examples
)

select
    id,
    regexp_replace(left_context, '^.{5,}? (.{40,64})$', '…\1') as left_context,
    keyword,
    regexp_replace(right_context, '^(.{40,64}) .{5,}$', '\1…') as right_context,
    parse_filename(source) as source
from lines(places := single)
order by id, sentence_id, position;
