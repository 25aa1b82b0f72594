select
    (select count(*) from documents) as documents,
    count(*) as sentences,
    coalesce(sum(size), 0)::bigint as tokens,
    (select count(*) from words) as words
from _sentences
anti join _repeats using (sentence_id);
