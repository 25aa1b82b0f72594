-- inputs: forms
select parsed_word as word, pos, place from forms where word_id is null and parsed_word <> '';
