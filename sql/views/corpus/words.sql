-- One row for each word of the corpus. New York and give up are one word each.
-- freq: Its tokens, plus the counts of the imported triples that it is in.
select word, pos, freq
from _words
where freq > 0;
