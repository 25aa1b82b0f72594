-- inputs: read_synsets, read_senses, read_hypernyms, read_antonyms, read_exceptions
insert into _synsets by name
select
    row_number() over (order by pos <> 'noun', pos, wordnet_offset) as concept_id,
    pos,
    concept,
    lemmas,
    wordnet_offset,
    gloss
from read_synsets
order by concept_id;

insert into _senses
select
    lower(read_senses.lemma) as word,
    read_senses.pos,
    _synsets.concept_id,
    min(read_senses.lemma) filter (where read_senses.lemma <> lower(read_senses.lemma)) as spelling,
    bool_or(read_senses.lemma = lower(read_senses.lemma)) as is_common,
    min(read_senses.sense_number) as sense_number,
    max(read_senses.tag_count) as tag_count
from read_senses
inner join _synsets using (pos, wordnet_offset)
group by all
order by all;

insert into _hypernyms
select child.concept_id, parent.concept_id as parent_id
from read_hypernyms
inner join _synsets as child using (pos, wordnet_offset)
inner join _synsets as parent
    on read_hypernyms.pos = parent.pos and read_hypernyms.parent_offset = parent.wordnet_offset
order by all;

-- A hierarchy with several roots gets one above them.
create temp table roots as
select _synsets.concept_id
from _synsets
anti join _hypernyms using (concept_id)
where _synsets.pos = 'noun';

insert into _synsets
select 0, 'noun', 'root.n.00', 'root', 0, null, null
where (select count(*) from roots) > 1;

insert into _hypernyms
select concept_id, 0 as parent_id
from roots
where (select count(*) from roots) > 1;

update _synsets set label = labels.label
from labels(synsets := _synsets, hypernyms := _hypernyms)
where _synsets.concept_id = labels.concept_id;

insert into _closure
with recursive paths (concept_id, ancestor_id, distance) as (
    select concept_id, concept_id, 0
    from _synsets
    where pos = 'noun'
    union
    select paths.concept_id, _hypernyms.parent_id, paths.distance + 1
    from paths
    inner join _hypernyms on paths.ancestor_id = _hypernyms.concept_id
)

select concept_id, ancestor_id, min(distance) as distance
from paths
group by all
order by all;

insert into _antonyms
select pos, word, other from read_antonyms
union
select pos, other, word from read_antonyms
order by all;

insert into _exceptions
select pos, form, lemma from read_exceptions;

insert into _lexicon
with own as (
    select word, pos, list(concept_id) as synsets from _senses group by all
),

above as (
    select
        _senses.word,
        _senses.pos,
        list(distinct links.parent_id) filter (where links.is_direct) as parents,
        list(distinct links.parent_id) as ancestors
    from _senses
    inner join (
        select concept_id, parent_id, true as is_direct from _hypernyms where parent_id > 0
        union all
        select concept_id, ancestor_id, false from _closure where distance > 1
    ) as links using (concept_id)
    group by all
),

opposite as (
    select word, pos, list(other) as antonyms from _antonyms group by all
)

select own.word, own.pos, own.synsets, above.parents, above.ancestors, opposite.antonyms
from own
left join above using (word, pos)
left join opposite using (word, pos)
order by own.word, own.pos;
