-- inputs: forms
select word_id, change::double as freq from forms
union all
select word_id, 0 from _new_words;
