-- Two words are a hit when they share `needed` of their clues: topics, or tokens of definitions.
create table _golds (gold varchar, kind varchar, needed integer);

create table _gold_entries (gold varchar, word varchar, clue varchar, label varchar);
