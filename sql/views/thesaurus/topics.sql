-- One row for each noun or term that belongs to a topic: a cluster of like words in a thesaurus.
-- topic: The topic's name, which is its three most typical words.
-- rank: How typical the word is of the topic, from 1.
-- freq: How often the model saw the word.
with names as (
    select _topics.topic_id, string_agg(_entries.word, ', ' order by _topics.rank) as topic
    from _topics
    inner join _entries using (entry_id)
    where _topics.rank <= 3
    group by all
)

select _models.model, names.topic, _topics.rank, _entries.word, _entries.freq
from _topics
inner join names using (topic_id)
inner join _entries using (entry_id)
inner join _models using (model_id);
