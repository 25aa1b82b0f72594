-- settings and facts are JSON. Every table below has a model_id, and is sorted by it first.
create table _models (
    model_id integer,
    model varchar,
    kind varchar,
    preset varchar,
    settings varchar,
    facts varchar,
    corpus_version integer
);
