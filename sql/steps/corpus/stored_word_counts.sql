select word_id, freq from _words where freq > 0;
