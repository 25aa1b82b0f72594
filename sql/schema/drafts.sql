-- While a change lasts, its rows that name a word wait here, since only the whole corpus settles
-- lemmas and counts. DuckDB would compress a stored table anew if a few of its new rows changed.
create or replace temp table _new_forms as select * from _forms limit 0;

create or replace temp table _new_words as select * from _words limit 0;

create or replace temp table _new_occurrences as select * from _occurrences limit 0;

create or replace temp table _new_mentions as select * from _mentions limit 0;

create or replace temp view _every_form as select * from _forms union all select * from _new_forms;

create or replace temp view _every_word as select * from _words union all select * from _new_words;
