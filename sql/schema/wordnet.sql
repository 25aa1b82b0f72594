-- Noun synsets are numbered in the order of their offsets; an added root is 0.
create table _synsets (
    concept_id integer,
    pos varchar,
    concept varchar,
    lemmas varchar,
    wordnet_offset integer,
    gloss varchar,
    label varchar
);

-- word is in lower case; spelling is WordNet's, where that has a capital.
create table _senses (
    word varchar,
    pos varchar,
    concept_id integer,
    spelling varchar,
    is_common boolean,
    sense_number smallint,
    tag_count integer
);

create table _hypernyms (concept_id integer, parent_id integer);

-- Nouns only; reflexive.
create table _closure (concept_id integer, ancestor_id integer, distance smallint);

create table _antonyms (pos varchar, word varchar, other varchar);

create table _exceptions (pos varchar, form varchar, lemma varchar);

-- For each word, what says at once how it is related to another.
create table _lexicon (
    word varchar,
    pos varchar,
    synsets integer[],
    parents integer[],
    ancestors integer[],
    antonyms varchar[]
);
