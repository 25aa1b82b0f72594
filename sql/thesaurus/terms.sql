-- Terms are nouns of the model too.
create or replace temp table mentions as
select corpus_mentions.sentence_id, corpus_mentions.position, corpus_mentions.word_count, term
from corpus_mentions
semi join (select term from _terms where freq >= $min_freq) as frequent using (term);

insert into candidates
select null, mentions.term, 'noun', count(*), null
from mentions
anti join (select word from candidates where pos = 'noun') as nouns on mentions.term = nouns.word
where list_contains($pos, 'noun')
group by all
having count(*) >= $min_freq;
