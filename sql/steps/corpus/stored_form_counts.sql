select form_id, word_id, freq from _forms where freq > 0;
