-- Two words are a hit when they share `needed` of their features: topics, or tokens of definitions.
create table _golds (gold varchar, kind varchar, needed integer);

create table _gold_entries (gold varchar, word varchar, feature varchar, label varchar);

-- One row for each single word of a thesaurus and each gold standard. hits_5 and hits_10 count
-- the hits among its first 5 and 10 single-word neighbours. chance is the share of hits with
-- the first neighbours of other words of its band.
create table _judged (
    entry_id integer,
    gold varchar,
    neighbour_id integer,
    is_covered boolean,
    is_hit boolean,
    hits_5 tinyint,
    hits_10 tinyint,
    chance float
);

create table _results (
    model_id integer,
    task varchar,
    dataset varchar,
    method varchar,
    measure varchar,
    value double,
    low double,
    high double,
    items integer,
    covered integer
);

-- The user's decisions on pairs of words. They belong to no model, so they outlive rebuilds.
-- both_ways is null where the user's table did not say.
create table _reviews (word varchar, other varchar, decision varchar, both_ways boolean);
