-- A term stands where its last word stands, and begins where its first does.
-- inputs: mentions, headwords, content
select
    mentions.sentence_id,
    firsts.position as first_position,
    lasts.position,
    firsts.place as first_place,
    lasts.place,
    headwords.entry_id,
    firsts.before_id,
    lasts.after_id
from mentions
inner join headwords on mentions.term = headwords.word and headwords.word_id is null
inner join content as lasts using (sentence_id, position)
inner join content as firsts
    on
        mentions.sentence_id = firsts.sentence_id
        and mentions.position - mentions.word_count + 1 = firsts.position;
