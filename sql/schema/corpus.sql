-- No table has a primary key: with one, the file would grow at every rebuild.
-- `pysem check` verifies the keys and the references.

-- One row. snapshot_size is null except in a snapshot that pysem has not written to since, where
-- it is that of steps/exports/fingerprint.sql. changed_rows is how many sentences and imported
-- triples have come or gone since the whole corpus was counted.
create table _file (
    format_version integer,
    wordnet varchar,
    views_digest varchar,
    snapshot_size bigint,
    changed_rows bigint
);

-- The views that are pysem's, and so may be replaced.
create table _views (name varchar);

-- One row for each file that the corpus has, under the path that it was given by. digest is that
-- of its unpacked bytes; options and metadata are JSON, and hold until others are given.
create table _inputs (
    input_id integer,
    path varchar,
    real_path varchar,
    digest varchar,
    options varchar,
    metadata varchar
);

-- The tables given as --lemmas, by the digest that an input's options name.
create table _corrections (digest varchar, form varchar, pos varchar, lemma varchar);

-- The digest of the real path of every file that was ever read, which no export may replace. A
-- side table is one that was given as --metadata or --lemmas.
create table _read_paths (digest varchar, is_side_table boolean);

-- input_id is null where a whole file was skipped.
create table _skipped (input_id integer, source varchar, line bigint, cause varchar);

-- number is the document's place in its input. key is the digest of what it is known by: its id,
-- a row's cells, or else its place. Only a row with an id has a version, the digest of its cells.
create table _documents (
    document_id integer,
    input_id integer,
    source varchar,
    number integer,
    key varchar,
    version varchar
);

-- Each id that an input has had, with its last row there, which need not be the stored one.
create table _id_rows (input_id integer, number integer, key varchar, version varchar);

-- The documents that were taken out of an input that stays. Adding it again passes over them.
create table _removed (input_id integer, key varchar, has_id boolean);

-- The documents of a file that has the same content as another. One with metadata of its own is
-- listed in `documents`.
create table _copies (document_id integer, original_id integer, is_listed boolean);

create table _metadata (document_id integer, key varchar, value varchar);

-- Each key in lower case, with the type that holds all its values. It is ambiguous if two of its
-- values are the same number.
create table _metadata_keys (key varchar, type varchar, is_ambiguous boolean);

-- size is the number of tokens. Left to choose, DuckDB sometimes stores text uncompressed.
create table _sentences (  -- noqa: PRS
    sentence_id integer, document_id integer, text varchar using compression fsst, size smallint
);

-- The sentences of copies, and those that --dedupe hides. They stay stored, to count again if
-- the first is removed.
create table _repeats (sentence_id integer);

-- Mostly sorted by word, for look-ups. freq is 0 for a word that only hidden sentences have.
create table _words (word_id integer, word varchar, pos varchar, freq double);

-- One row for each distinct analysis of a token. word_id is the word that it counts as: its
-- lemma, the phrase that it heads, or -1 for a lesser part of a name.
-- The corpus may overrule what the parser said, which the last columns keep: see
-- steps/counting/decided_forms.sql. The table is mostly sorted by initials, the form's first two
-- characters in lower case, so a look-up that names them reads little of it.
create table _forms (
    form_id integer,
    form varchar,
    lemma varchar,
    pos varchar,
    word_id integer,
    tag varchar,
    freq bigint,
    parsed_lemma varchar,
    parsed_word varchar,
    fallback varchar,
    initials varchar
);

create table _labels (label_id integer, deprel varchar);

-- In reading order.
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

-- The relations that need no noun. head and dependent are positions.
create table _links (
    sentence_id integer,
    head smallint,
    dependent smallint,
    head_form_id integer,
    dependent_form_id integer,
    relation varchar
);

-- Each phrase that may be a term. position is that of its noun; it has words_after words after
-- that. last_id is the word of its last token. in_prose is false in a table or a heading.
create table _mentions (
    sentence_id integer,
    position smallint,
    word_count smallint,
    term varchar,
    first_id integer,
    noun_id integer,
    words_after smallint,
    last_id integer,
    in_prose boolean
);

create table _imported (
    document_id integer, noun_id integer, relation varchar, predicate_id integer, freq double
);

-- pysem/corpus/counting.py keeps these two, and the counts of words and forms, up to date.
create table _triples (noun_id integer, relation varchar, predicate_id integer, freq double);

-- A term's first word may have several parts of speech, and so several numbers.
create table _terms (
    term varchar,
    word_count smallint,
    noun_id integer,
    freq integer,
    first_ids integer[],
    last_id integer
);
