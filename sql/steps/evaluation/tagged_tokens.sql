-- A sentence that the file has several times is matched with the stored ones in turn.
-- inputs: texts, tags
with stored_sentences as (
    select text, list(sentence_id order by sentence_id) as ids
    from _sentences
    anti join _repeats using (sentence_id)
    semi join texts using (text)
    group by all
),

matched as (
    select
        texts.number,
        ids[least(len(ids), row_number() over (partition by text order by texts.number))]
            as sentence_id
    from texts
    inner join stored_sentences using (text)
)

select matched.sentence_id, tags.position, string_split(tags.concepts, ',') as concepts
from tags
inner join matched using (number)
order by tags.number, tags.position;
