-- From format 1: the private tables leave `main`, each path becomes an input of its own, and the
-- sense split becomes a view. `live_paths` has those of `_paths` that still lead to a file.
-- inputs: live_paths
create schema "pysem/private";

set search_path = '"pysem/private",main';

create table _file as
select
    format_version, wordnet, null::varchar as views_digest, snapshot_size, 0::bigint as changed_rows
from main._file;

create table _views as
select unnest([
    'documents', 'document_metadata', 'sentences', 'tokens', 'occurrences', 'triples', 'words',
    'skipped_records', 'concepts', 'senses', 'closure', 'models', 'vocabulary', 'contexts',
    'jaccard', 'similarity', 'neighbours', 'gold_topics', 'gold_definitions', 'hits', 'hit_rates',
    'comparisons', 'results', 'sense_counts', 'class_counts', 'tops', 'preferences',
    'preferred_nouns', 'iterations', 'sense_usage', 'similar_words', 'shared_attributes',
    'neighbour_changes', 'sketches', 'concordance', 'collocation_lines', 'term_lines', 'terms',
    'keywords', 'reviews'
]) as name;

-- Each source keeps the path that its documents were named by, unless that has gone and another
-- has not. Its other live paths become copies.
create temp table homes as
with named as (
    select source_id, min(source) as source
    from (
        select source_id, source from main._documents
        union all
        select source_id, source from main._skipped
    )
    group by all
),

places as (
    select
        _sources.source_id,
        coalesce(_paths.path, regexp_replace(named.source, ':\d+$', '')) as path,
        named.source = _paths.path or starts_with(named.source, _paths.path || ':') as is_named,
        live.path is not null as is_live,
        regexp_replace(named.source, ':\d+$', '') as old_stem
    from main._sources
    left join main._paths using (source_id)
    left join named using (source_id)
    left join live_paths as live on _paths.path = live.path
    where not starts_with(_sources.digest, 'unreadable ')
),

ranked as (
    select
        *,
        row_number() over (partition by source_id order by is_live desc, is_named desc, path asc)
        = 1 as is_first,
        coalesce(max(path) filter (where is_named) over (partition by source_id), old_stem)
            as old_path
    from places
    where path is not null
)

select
    (row_number() over (order by is_first desc, source_id asc, path asc))::int as input_id,
    source_id,
    path,
    old_path,
    is_first
from ranked
where is_first or is_live;

create table _inputs as
select
    homes.input_id,
    homes.path,
    homes.path as real_path,
    _sources.digest,
    json_merge_patch(_sources.options, '{"metadata": null}')::varchar as options,
    coalesce(json_extract(_sources.options, '$.metadata')::varchar, '{}') as metadata
from homes
inner join main._sources using (source_id)
order by homes.input_id;

create temp table new_documents as
select
    case
        when homes.is_first then _documents.document_id
        else
            (select max(document_id) from main._documents)
            + row_number() over (order by homes.is_first, homes.input_id, _documents.document_id)
    end::int as document_id,
    _documents.document_id as old_id,
    homes.input_id,
    homes.is_first,
    homes.path || substr(_documents.source, length(homes.old_path) + 1) as source,
    _documents.source <> homes.old_path as is_row,
    (row_number() over (partition by homes.input_id order by _documents.document_id))::int as number
from main._documents
inner join homes using (source_id);

-- The cells of an old row are not known, so it has no key. Nor has a document of a tagged file,
-- whose key depends on the order of its metadata.
create table _documents as
select
    document_id,
    input_id,
    source,
    number,
    case
        when not is_row and input_id not in (
            select input_id from _inputs where (options ->> 'format') in ('conllu', 'vertical')
        ) then number::varchar
    end as key,
    null::varchar as version
from new_documents
order by document_id;

create table _copies as
select document_id, old_id as original_id, false as is_listed from new_documents where not is_first;

create temp table copied_sentences as
select
    (
        (select max(sentence_id) from main._sentences)
        + row_number() over (order by _copies.document_id, _sentences.sentence_id)
    )::int as new_id,
    _sentences.sentence_id,
    _copies.document_id,
    _sentences.text
from _copies
inner join main._sentences on _copies.original_id = _sentences.document_id;

create table _metadata as
select new_documents.document_id, _metadata.key, _metadata.value
from main._metadata
inner join new_documents on _metadata.document_id = new_documents.old_id
order by new_documents.document_id;

create table _imported as
select _imported.* replace (new_documents.document_id as document_id)
from main._imported
inner join new_documents on _imported.document_id = new_documents.old_id;

create table _sentences (  -- noqa: PRS
    sentence_id integer, document_id integer, text varchar using compression fsst, size smallint
);

insert into _sentences
with sizes as (select sentence_id, count(*) as size from main._tokens group by all)

select _sentences.*, sizes.size from main._sentences left join sizes using (sentence_id)
union all
select new_id, document_id, text, sizes.size
from copied_sentences
left join sizes using (sentence_id)
order by sentence_id;

create table _links (
    sentence_id integer,
    head smallint,
    dependent smallint,
    head_form_id integer,
    dependent_form_id integer,
    relation varchar
);

create table _repeats as
select * from main._repeats
union all
select new_id from copied_sentences;

create table _tokens as
select * from main._tokens
union all
select _tokens.* replace (copied_sentences.new_id as sentence_id)
from main._tokens
inner join copied_sentences using (sentence_id)
order by sentence_id, position;

create table _occurrences as
select * from main._occurrences
union all
select _occurrences.* replace (copied_sentences.new_id as sentence_id)
from main._occurrences
inner join copied_sentences using (sentence_id);

-- pysem/file/upgrading.py finds the mentions anew in the stored trees, and counts the forms.
create table _mentions as
select *, 0::smallint as words_after, noun_id as last_id, true as in_prose
from main._mentions
limit 0;

create table _forms as
select
    _forms.*,
    '' as tag,
    0::bigint as freq,
    _forms.lemma as parsed_lemma,
    coalesce(_words.word, '') as parsed_word,
    '' as fallback,
    left(lower(_forms.form), 2) as initials
from main._forms
left join main._words using (word_id)
order by _forms.form_id;

create table _skipped as
select homes.input_id, _skipped.source, _skipped.line, _skipped.cause
from main._skipped
left join homes on _skipped.source_id = homes.source_id and homes.is_first;

create table _corrections (digest varchar, form varchar, pos varchar, lemma varchar);

create table _read_paths (digest varchar, is_side_table boolean);

create table _id_rows (input_id integer, number integer, key varchar, version varchar);

create table _removed (input_id integer, key varchar, has_id boolean);

create table _metadata_keys (key varchar, type varchar, is_ambiguous boolean);

-- Each model's settings gain what its preset used to decide.
create table _models as
with presets (preset, standing, more) as (
    values
    (
        'combined', 3, '{"lexicon": false, "terms": true, "relations": "both_ways",
        "relation_factors": {"obj": 1.5, "amod": 1.5, "and_or": 0.5}, "side_factor": 0.6,
        "near_factor": 0.4, "near_prefix": "near:", "min_sharing": 2, "hub_neighbours": 30,
        "hub_power": 0.75, "prune_from": 500000}'
    ),
    (
        'syntactic', 2, '{"lexicon": false, "terms": false, "relations": "grefenstette",
        "relation_factors": {}, "side_factor": 0, "near_factor": 1, "near_prefix": "",
        "min_sharing": 1, "hub_neighbours": 0, "hub_power": 0, "prune_from": 0}'
    ),
    (
        'window', 1, '{"lexicon": true, "terms": false, "relations": "none",
        "relation_factors": {}, "side_factor": 0, "near_factor": 1, "near_prefix": "",
        "min_sharing": 1, "hub_neighbours": 0, "hub_power": 0, "prune_from": 0}'
    ),
    (
        'informed', 2, '{"prior": "wordnet", "compounds": true,
        "classes": "by_share", "fine_share": 0.002, "broad_share": 0.03, "smoothing": 3,
        "scoring": "plausibility"}'
    ),
    (
        'clark_weir', 1, '{"prior": "even", "compounds": false,
        "classes": "chi_square", "fine_share": 0, "broad_share": 0, "smoothing": 0,
        "scoring": "class_probability"}'
    )
),

patched as (
    select
        _models.*,
        presets.standing,
        case
            when presets.more is null then _models.settings
            else json_merge_patch(
                _models.settings, presets.more, json_object('standing', presets.standing)
            )::varchar
        end as new_settings
    from main._models
    left join presets using (preset)
)

select
    model_id,
    model,
    kind,
    preset,
    new_settings as settings,
    facts,
    corpus_version = (select corpus_version from main._file) as is_current,
    null::timestamp as built_at,
    coalesce(standing, 0) as standing,
    json_extract_string(settings, 'where') is not null as is_partial,
    case json_extract_string(settings, 'refind_tops')
        when 'true' then 'estimate'
        when 'false' then 'initial'
    end as tested_split,
    json_extract_string(new_settings, 'scoring') as scoring,
    1::double as compound_factor
from patched;

create table _attributes as
with parts as (
    select
        _attributes.*,
        case _models.preset
            when 'combined'
                then regexp_extract(
                    _attributes.attribute,
                    '^(?:near|after|before|spelling|subj|obj|iobj|amod|pred_adj|compound|poss'
                    || '|(?:prep|nmod)_[^:]+):'
                )
            else ''
        end as prefix,
        case _models.preset
            when 'combined'
                then regexp_extract(
                    _attributes.attribute,
                    '-(?:subj|obj|iobj|amod|pred_adj|compound|poss|and_or|(?:prep|nmod)_.+)$'
                )
            when 'syntactic' then regexp_extract(_attributes.attribute, '-(?:subj|obj|iobj)$')
            else ''
        end as ending
    from main._attributes
    inner join _models using (model_id)
),

suffixed as (
    select *, case when prefix = '' then ending else '' end as suffix from parts
)

select
    attribute_id,
    model_id,
    prefix,
    substr(attribute, length(prefix) + 1, length(attribute) - length(prefix || suffix)) as word,
    suffix,
    factor
from suffixed
order by attribute_id;

-- Any factors in proportion to estimate / prior give the stored estimates again.
create table _tops as
select
    _shares.slot_id,
    _priors.noun_id,
    _shares.sense_id,
    _shares.top_id,
    (_shares.estimate / _priors.prior)::float as factor,
    null::float as prior
from main._shares
inner join main._priors using (sense_id)
order by _shares.slot_id, _shares.top_id, _shares.sense_id;

create table _pairs as
with norms as (
    select _tops.slot_id, _tops.noun_id, sum(_priors.prior * _tops.factor)::float as norm
    from _tops
    inner join main._priors using (sense_id)
    group by all
)

select _pairs.*, norms.norm
from main._pairs
left join norms using (slot_id, noun_id)
order by _pairs.slot_id, _pairs.noun_id;

create table _class_totals as
with own as (
    select
        _slots.relation_id, _priors.concept_id, sum(_shares.estimate / sqrt(_pairs.freq)) as weight
    from main._shares
    inner join main._priors using (sense_id)
    inner join main._slots using (slot_id)
    inner join _pairs using (slot_id, noun_id)
    group by all
)

select _class_totals.*, weights.weight::float as weight
from main._class_totals
inner join accumulation(counts := own, closure := _closure) as weights
    using (relation_id, concept_id)
order by _class_totals.relation_id, _class_totals.concept_id;

create table _earlier_factors as from main._steps;

create table _consulted_neighbours as
select model_id, pos, word, other as neighbour, weight as score from main._kin;

create table _blended_words (
    entry_id integer, vector float[], trust double, sole_trust double, is_offered boolean
);

create table _corpus_scores (entry_id integer, other_id integer, score smallint);

create table _topics (entry_id integer, topic_id integer, rank integer);

create table _token_senses (
    model_id integer, sentence_id integer, position smallint, sense_id integer, confidence tinyint
);

create table _placements (
    model_id integer, word varchar, rank smallint, concept_id integer, score double
);

create table _placement_evidence (
    model_id integer, word varchar, rank smallint, source varchar, other varchar, weight float
);

create table _synsets as
with old_synsets as (select * from main._synsets),

old_hypernyms as (select * from main._hypernyms)

select old_synsets.*, labels.label
from old_synsets
left join labels(synsets := old_synsets, hypernyms := old_hypernyms) using (concept_id)
order by concept_id;

create table _gold_entries as
select gold, word, clue as feature, label from main._gold_entries;

create table _reviews as
select *, null::boolean as both_ways from main._reviews;

create table _words as from main._words;
create table _labels as from main._labels;
create table _triples as from main._triples;
create table _terms as
select * exclude (score), [noun_id] as first_ids, noun_id as last_id from main._terms limit 0;
create table _senses as from main._senses;
create table _hypernyms as from main._hypernyms;
create table _closure as from main._closure;
create table _antonyms as from main._antonyms;
create table _exceptions as from main._exceptions;
create table _lexicon as from main._lexicon;
create table _entries as from main._entries;
create table _contexts as from main._contexts;
create table _neighbours as select *, null::tinyint as corpus_share from main._neighbours;
create table _vectors as from main._vectors;
create table _slots as from main._slots;
create table _nouns as from main._nouns;
create table _priors as select *, null::float as uses from main._priors;
create table _earlier_tops as from main._earlier_tops;
create table _iterations as from main._iterations;
create table _preferences as from main._preferences;
create table _golds as from main._golds;
create table _judged as from main._judged;
create table _results as from main._results;

drop view if exists main._overlaps;
drop view if exists main._bands;
drop view if exists main._sense_counts;
drop view if exists main._class_counts;
drop view if exists main._sense_trace;
drop view if exists main._class_trace;
drop view if exists main._cells;
drop view if exists main._statistics;
drop view if exists main._chi_square_tables;
drop view if exists main._chi_square_tests;
drop view if exists main._places;
drop view if exists main._lines;
drop view if exists main._group_counts;
drop table main._words;
drop table main._forms;
drop table main._labels;
drop table main._triples;
drop table main._terms;
drop table main._synsets;
drop table main._senses;
drop table main._hypernyms;
drop table main._closure;
drop table main._antonyms;
drop table main._exceptions;
drop table main._lexicon;
drop table main._entries;
drop table main._contexts;
drop table main._neighbours;
drop table main._vectors;
drop table main._slots;
drop table main._nouns;
drop table main._priors;
drop table main._earlier_tops;
drop table main._iterations;
drop table main._preferences;
drop table main._golds;
drop table main._judged;
drop table main._results;
drop table main._file;
drop table main._sources;
drop table main._paths;
drop table main._skipped;
drop table main._documents;
drop table main._metadata;
drop table main._sentences;
drop table main._repeats;
drop table main._tokens;
drop table main._occurrences;
drop table main._mentions;
drop table main._imported;
drop table main._models;
drop table main._attributes;
drop table main._pairs;
drop table main._shares;
drop table main._class_totals;
drop table main._steps;
drop table main._kin;
drop table main._gold_entries;
drop table main._reviews;
drop table temp.homes;
drop table temp.new_documents;
drop table temp.copied_sentences;
