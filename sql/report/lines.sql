-- Three lines for each word, spread over the corpus.
create or replace temp table examples as
with places as (
    select shown.id, _places.sentence_id, _places.position
    from shown
    inner join _places using (word, pos)
    union all
    select shown.id, _term_places.sentence_id, _term_places.position
    from shown
    inner join _term_places on shown.word = _term_places.term
)

select id, unnest(min_by({'sentence_id': sentence_id, 'position': position}, hash(sentence_id, position), 3), recursive := true)
from places
anti join _repeats using (sentence_id)
group by id;

select
    examples.id,
    regexp_replace(_lines.left_context, '^.{5,}? (.{40,64})$', '…\1'),
    _lines.keyword,
    regexp_replace(_lines.right_context, '^(.{40,64}) .{5,}$', '\1…'),
    parse_filename(_lines.source)
from examples
inner join _lines using (sentence_id, position)
order by examples.id, examples.sentence_id, examples.position;
