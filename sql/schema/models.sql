-- settings and facts are JSON; the columns after them repeat what the views need of the settings.
-- Ids are unique over all models, and each table is sorted by its first column, so that a query
-- for one word reads only the rows of that word.
create table _models (
    model_id integer,
    model varchar,
    kind varchar,
    preset varchar,
    settings varchar,
    facts varchar,
    is_current boolean,
    built_at timestamp,
    standing integer,
    is_partial boolean,
    tested_split varchar,  -- what the χ² tables were made from: initial, estimate, or null
    scoring varchar,
    compound_factor double
);

-- Thesauruses. An entry is a word of one model; entries are numbered in alphabetical order
-- within a part of speech. mass is the sum of the entry's weights, and scale is the factor on
-- every score that has the entry as the neighbour.
create table _entries (
    entry_id integer,
    model_id integer,
    pos varchar,
    word varchar,
    freq double,
    freq_rank integer,
    mass double,
    scale double
);

-- Attributes belong to one model and one part of speech, so they join only what is comparable.
-- An attribute's name is its prefix, word and suffix. The word is null once the corpus has lost it.
create table _attributes (
    attribute_id integer,
    model_id integer,
    prefix varchar,
    word varchar,
    suffix varchar,
    factor float
);

-- A weight is the context's strength times its attribute's factor. Kept apart, the strengths
-- repeat, and take a tenth of the space that the weights would.
create table _contexts (entry_id integer, attribute_id integer, freq double, strength float);

-- corpus_share is in hundredths, and null unless the model is blended.
create table _neighbours (
    entry_id integer, rank smallint, neighbour_id integer, score float, corpus_share tinyint
);

-- The words of a blended model. The vector has whole numbers, and is null where none is shipped.
-- formulas/blend.sql says what the others are for.
create table _blended_words (
    entry_id integer, vector float[], trust double, sole_trust double, is_offered boolean
);

-- A blended model's own copy of the corpus's neighbours, with scores in thousandths.
create table _corpus_scores (entry_id integer, other_id integer, score smallint);

-- A topic is numbered as its most typical entry is.
create table _topics (entry_id integer, topic_id integer, rank integer);

-- Of imported word vectors only.
create table _vectors (entry_id integer, vector float[]);

-- Preferences. A slot is a predicate in one relation of one model. freq is f(v), and total is
-- its sum over the relation; both leave out the nouns that have no sense and no place.
create table _slots (
    slot_id integer,
    model_id integer,
    relation_id integer,
    relation varchar,
    predicate varchar,
    freq double,
    total double
);

create table _nouns (noun_id integer, model_id integer, noun varchar);

-- Every triple that the model was built from. norm is that of formulas/split_norm.sql, and null
-- for such a noun.
create table _pairs (slot_id integer, noun_id integer, freq double, norm float);

-- Each noun's senses or places, with the share of its count that each has before the first
-- iteration. Where the model read the noun's uses, `uses` is the sum of the sense's shares of them.
create table _priors (
    sense_id integer, noun_id integer, concept_id integer, prior double, uses float
);

-- Each sense of each pair, with its top and the factor that the last iteration gave it.
-- noun_id repeats that of `_priors`, so that a join with `_pairs` begins from here. prior is
-- null unless the pair's uses gave it one of its own.
create table _tops (
    slot_id integer, noun_id integer, sense_id integer, top_id integer, factor float, prior float
);

-- confidence is in hundredths.
create table _token_senses (
    model_id integer, sentence_id integer, position smallint, sense_id integer, confidence tinyint
);

create table _placements (
    model_id integer, word varchar, rank smallint, concept_id integer, score double
);

-- source is head, neighbour, pattern or uses.
create table _placement_evidence (
    model_id integer, word varchar, rank smallint, source varchar, other varchar, weight float
);

-- F(c), for one relation. In weight, each pair counts by the square root of its frequency.
create table _class_totals (
    relation_id integer, concept_id integer, initial float, estimate float, weight float
);

-- The factor that each iteration but the last gave to the senses under each top; 1 where there
-- is no row.
create table _earlier_factors (slot_id integer, top_id integer, iteration smallint, factor float);

-- With tops found anew, those that a sense had in the iterations before its last.
create table _earlier_tops (
    slot_id integer, concept_id integer, iteration smallint, top_id integer
);

create table _iterations (model_id integer, iteration integer, change double);

create table _preferences (
    slot_id integer,
    rank smallint,
    concept_id integer,
    estimate float,
    association float,
    score float
);

-- The thesaurus neighbours that a preference model consults: its own copy of them.
create table _consulted_neighbours (
    model_id integer, pos varchar, word varchar, neighbour varchar, score float
);
