-- One row for each noun concept of the file's WordNet. An added root is root.n.00.
-- wordnet_offset: The synset's offset in data.noun.
-- gloss: Its definition, in a file made with --wordnet; otherwise null.
select concept, lemmas, wordnet_offset, gloss, label
from _synsets
where pos = 'noun';
