-- Where each term begins and ends among the content words.
-- inputs: mentions, headwords, content
select
    mentions.sentence_id,
    mentions.first_position,
    mentions.position,
    mentions.last_position,
    firsts.place as first_place,
    lasts.place,
    headwords.entry_id,
    firsts.before_id,
    lasts.after_id
from mentions
inner join headwords on mentions.term = headwords.word and headwords.word_id is null
inner join content as lasts
    on mentions.sentence_id = lasts.sentence_id and mentions.last_position = lasts.position
inner join content as firsts
    on mentions.sentence_id = firsts.sentence_id and mentions.first_position = firsts.position
where firsts.place is not null and lasts.place is not null;
