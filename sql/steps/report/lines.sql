-- Three lines for each word, spread over the corpus.
-- inputs: shown
with examples as (
    select
        shown.id,
        unnest(
            min_by(
                { 'sentence_id': sentence_id, 'position': position }, hash(sentence_id, position), 3
            ),
            recursive := true
        )
    from shown
    inner join _places using (word, pos)
    anti join _repeats using (sentence_id)
    where _places.kind <> 'pair'
    group by shown.id
)

select
    id,
    regexp_replace(left_context, '^.{5,}? (.{40,64})$', '…\1') as left_context,
    keyword,
    regexp_replace(right_context, '^(.{40,64}) .{5,}$', '\1…') as right_context,
    parse_filename(source) as source
from lines(places := examples)
order by id, sentence_id, position;
