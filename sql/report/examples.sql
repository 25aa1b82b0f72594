-- Three lines for each word, spread over the corpus.
create or replace temp table examples as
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
group by shown.id;

-- What the view `_lines` reads.
create or replace temp view _places as
select '' as kind, id as word, '' as pos, '' as relation, '' as collocate, sentence_id, position
from examples;
