-- Attributes from syntax and from word order: every relation in both directions, the token on
-- each side, the nearest content words (counted by near.sql), and pieces of the spelling.
create or replace temp table relation_labels as
select relation, (2 * row_number() over (order by relation) + 2)::smallint as label_id
from (select distinct relation from corpus_triples);

insert into labels
values (0, 'near:', '', 0.4),
(1, 'after:', '', 0.6),
(2, 'before:', '', 0.6),
(3, 'spelling:', '', 1)
union all
select
    label_id,
    '',
    '-' || relation,
    case when relation in ('obj', 'amod') then 1.5 when relation = 'and_or' then 0.5 else 1 end
from relation_labels
union all
select label_id + 1, relation || ':', '', 1 from relation_labels;

create or replace temp table known_words as
select _words.word_id, spellings.text_id, headwords.entry_id, _words.pos
from _words
inner join spellings using (word_id)
left join headwords using (word_id);

-- The content words, numbered within each sentence, with the token on each side.
create or replace temp table content as
with tokens as (
    select
        corpus_tokens.sentence_id,
        corpus_tokens.position,
        forms.text_id,
        forms.entry_id,
        forms.is_content
    from corpus_tokens
    inner join (
        select
            form_id,
            text_id,
            entry_id,
            known_words.pos in ('noun', 'name', 'verb', 'adj') as is_content
        from _forms
        inner join known_words using (word_id)
    ) as forms using (form_id)
),

with_sides as (
    select
        *,
        lag(text_id) over sentence as before_id,
        lead(text_id) over sentence as after_id,
        (sum(is_content::smallint) over (sentence rows unbounded preceding))::smallint as place
    from tokens
    window sentence as (partition by sentence_id order by position)
)

select * exclude (is_content) from with_sides where is_content;

-- A term stands where its last word stands, and begins where its first does.
create or replace temp table term_places as
select
    mentions.sentence_id,
    firsts.position as first_position,
    lasts.position,
    firsts.place as first_place,
    lasts.place,
    headwords.entry_id,
    firsts.before_id,
    lasts.after_id
from mentions
inner join headwords on mentions.term = headwords.word and headwords.word_id is null
inner join content as lasts using (sentence_id, position)
inner join content as firsts
    on
        mentions.sentence_id = firsts.sentence_id
        and mentions.position - mentions.word_count + 1 = firsts.position;

create or replace temp view centres as
select sentence_id, place as first_place, place, entry_id, before_id, after_id
from content
where entry_id is not null
union all
select sentence_id, first_place, place, entry_id, before_id, after_id from term_places;

insert into counts
select entry_id, 1, before_id, count(*) from centres where before_id is not null group by all
union all
select entry_id, 2, after_id, count(*) from centres where after_id is not null group by all;

insert into counts
with triples as (
    select noun_id, predicate_id, freq, label_id, relation = 'and_or' as is_mutual
    from corpus_triples
    inner join relation_labels using (relation)
),

term_triples as (
    select term_places.entry_id, relation_labels.label_id, occurrences.predicate_id
    from corpus_occurrences as occurrences
    inner join term_places
        on
            occurrences.sentence_id = term_places.sentence_id
            and occurrences.noun_position = term_places.position
    inner join relation_labels using (relation)
    where
        occurrences.predicate_position
        not between term_places.first_position and term_places.position
),

attributed as (
    select known_words.entry_id, triples.label_id, triples.predicate_id as word_id, triples.freq
    from triples
    inner join known_words on triples.noun_id = known_words.word_id
    union all
    select known_words.entry_id, triples.label_id + 1, triples.noun_id, triples.freq
    from triples
    inner join known_words on triples.predicate_id = known_words.word_id
    where not triples.is_mutual
    union all
    select entry_id, label_id, predicate_id, 1 from term_triples
)

select attributed.entry_id, attributed.label_id, spellings.text_id, sum(attributed.freq)
from attributed
inner join spellings using (word_id)
where attributed.entry_id is not null
group by all;

-- Runs of five characters, which relate govern, government and governance.
create or replace temp table pieces as
select distinct entry_id, substr('<' || word || '>', start, 5) as piece
from (
    select entry_id, word, unnest(range(1, length(word) - 1)) as start
    from headwords
    where $spelling and pos <> 'name' and not contains(word, ' ')
);

insert into spellings
select null, piece, -row_number() over (order by piece)
from (select distinct piece from pieces);

insert into counts
select pieces.entry_id, 3, spellings.text_id, 1
from pieces
inner join spellings on pieces.piece = spellings.word and spellings.word_id is null;
