-- The uses of the terms that are headwords, unless one begins or ends inside a name.
-- inputs: mentions, headwords
select
    mentions.sentence_id,
    mentions.first_position,
    mentions.position,
    mentions.last_position,
    headwords.entry_id
from mentions
inner join headwords on mentions.term = headwords.word and headwords.word_id is null
where mentions.is_whole;
