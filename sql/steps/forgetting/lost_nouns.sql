-- inputs: lost
select _nouns.noun_id from _nouns semi join lost on _nouns.noun = lost.word;
