delete from _reviews
using decisions
where _reviews.word = decisions.word and _reviews.other = decisions.other;

insert into _reviews
select word, other, decision from decisions where decision <> 'clear';
