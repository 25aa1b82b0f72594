-- Where a noun heads one of WordNet's compounds, its sense that is nearest at or above that
-- compound: in `central bank`, the bank that is an institution.
-- inputs: mentions, nouns, priors
with compounds as (
    select mentions.sentence_id, mentions.position, mentions.term, mentions.word_count, noun_id
    from mentions
    semi join (select word from _senses where pos = 'noun') as entries on term = entries.word
),

above as (
    select
        each_once.term,
        each_once.noun_id,
        arg_min(priors.sense_id, (_senses.sense_number, _closure.distance, priors.sense_id))
            as sense_id
    from (select distinct term, noun_id from compounds) as each_once
    inner join _senses on each_once.term = _senses.word
    inner join _closure using (concept_id)
    inner join _words on each_once.noun_id = _words.word_id
    inner join nouns on _words.word = nouns.noun
    inner join priors on nouns.noun_id = priors.noun_id and _closure.ancestor_id = priors.concept_id
    group by all
)

select sentence_id, position, arg_max(sense_id, (word_count, term)) as sense_id
from compounds
inner join above using (term, noun_id)
group by all
order by sentence_id;
