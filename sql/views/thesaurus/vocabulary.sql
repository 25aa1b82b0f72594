-- One row for each word of each thesaurus.
-- freq: How often the model saw the word.
-- freq_rank: The word's rank by frequency among the tagged single words of its part of speech;
--   null for a phrase, and for a word that the tagger never gave this part of speech.
select _models.model, _entries.pos, _entries.word, _entries.freq, _entries.freq_rank
from _entries
inner join _models using (model_id);
