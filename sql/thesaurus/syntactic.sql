-- Grefenstette's syntactic attributes. Modifiers are bare lemmas; verbs carry their relation,
-- and every preposition's object is an indirect one.
insert into labels values (0, '', '', 1),
(1, '', '-subj', 1),
(2, '', '-obj', 1),
(3, '', '-iobj', 1);

insert into counts
with labelled as (
    select
        noun_id,
        predicate_id,
        freq,
        case
            when relation in ('amod', 'compound') or starts_with(relation, 'nmod_') then 0
            when relation = 'subj' then 1
            when relation = 'obj' then 2
            when relation = 'iobj' or starts_with(relation, 'prep_') then 3
        end as label_id
    from corpus_triples
),

-- A verb's or an adjective's attributes are the nouns of the same triples.
both_ways as (
    select noun_id as word_id, predicate_id as other_id, label_id, freq, true as is_noun
    from labelled
    union all
    select predicate_id, noun_id, label_id, freq, false from labelled
)

select headwords.entry_id, both_ways.label_id, spellings.text_id, sum(both_ways.freq) as freq
from both_ways
inner join headwords using (word_id)
inner join spellings on both_ways.other_id = spellings.word_id
where both_ways.label_id is not null and both_ways.is_noun = (headwords.pos in ('noun', 'name'))
group by all;
