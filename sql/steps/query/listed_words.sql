-- Those of the $words that are spelled just so, each in its commonest part of speech.
-- inputs: among
select word, arg_max(pos, (freq, pos)) as pos
from among
where word in (select unnest($words::varchar[])) and pos = coalesce($pos, pos)
group by word;
