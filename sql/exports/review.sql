delete from _reviews
using decisions
where _reviews.word = decisions.word and _reviews.other = decisions.other;

insert into _reviews
select word, other, decision from decisions where decision <> 'clear';

-- The accepted words that may be slips: typing errors, and inflected forms.
select distinct word
from (select unnest([word, other]) as word from decisions where decision = 'accept')
where not contains(word, ' ') and word not in (select lower(word) from words)
order by all;
