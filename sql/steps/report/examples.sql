-- Three lines for each word, spread over the corpus.
-- inputs: shown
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
