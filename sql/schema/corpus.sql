-- No table has a primary key: with one, the file would grow at every rebuild.
-- `pysem check` verifies the keys and the references.

-- One row. corpus_version rises whenever the corpus changes. snapshot_size is null except in a
-- snapshot that pysem has not written to since, where it is that of exports/fingerprint.sql.
create table _file (
    format_version integer, wordnet varchar, corpus_version integer, snapshot_size bigint
);

-- One row for each distinct content that was read, with the options that it was read with.
create table _sources (source_id integer, digest varchar, options varchar, is_deduped boolean);

-- The places where each content has been seen.
create table _paths (path varchar, source_id integer);

create table _skipped (source_id integer, source varchar, line bigint, cause varchar);

create table _documents (document_id integer, source_id integer, source varchar);

create table _metadata (document_id integer, key varchar, value varchar);

-- Left to choose, DuckDB sometimes stores text uncompressed.
create table _sentences (  -- noqa: PRS
    sentence_id integer, document_id integer, text varchar using compression fsst
);

-- Sentences that --dedupe hides. They stay stored, to count again if the first copy is removed.
create table _repeats (sentence_id integer);

-- Sorted by word, for look-ups. freq is 0 for a word that only hidden sentences have.
create table _words (word_id integer, word varchar, pos varchar, freq double);

-- One row for each distinct analysis of a token. word_id is the word that it counts as: its
-- lemma, the phrase that it heads, or -1 for a lesser part of a name.
create table _forms (form_id integer, form varchar, lemma varchar, pos varchar, word_id integer);

create table _labels (label_id integer, deprel varchar);

create table _tokens (
    sentence_id integer,
    position smallint,
    form_id integer,
    head smallint,
    label_id integer,
    start_char integer
);

create table _occurrences (
    sentence_id integer,
    noun_position smallint,
    relation varchar,
    predicate_position smallint,
    noun_id integer,
    predicate_id integer
);

-- Each noun with the one or two modifiers just before it; position is the noun's.
create table _mentions (
    sentence_id integer,
    position smallint,
    word_count smallint,
    term varchar,
    first_id integer,
    noun_id integer
);

create table _imported (
    document_id integer, noun_id integer, relation varchar, predicate_id integer, freq double
);

-- These two are counted anew whenever the corpus changes.
create table _triples (noun_id integer, relation varchar, predicate_id integer, freq double);

create table _terms (term varchar, word_count smallint, noun_id integer, freq integer, score float);
