-- inputs: forms
select word_id, change::double as freq from forms;
