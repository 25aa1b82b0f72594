-- A term that WordNet lacks lies under the longest compound that it ends in; or else under the
-- senses that its noun has in it, or the places of that noun.
-- inputs: mentions, use_senses, priors, classes
with entries as (
    select word, arg_min(concept_id, sense_number) as concept_id
    from _senses
    where pos = 'noun' and contains(word, ' ')
    group by all
),

uses as (
    select mentions.term, mentions.sentence_id, mentions.position, mentions.noun_id
    from mentions
    where term in (select term from _terms anti join entries on term = word where freq >= $min_freq)
),

frequent as (
    select uses.term, min(_words.word) as head, count(*) as freq
    from uses
    inner join _words on uses.noun_id = _words.word_id
    group by all
    having count(*) >= $min_freq
),

compounds as (
    select
        term, arg_max(word, length(word)) as head, arg_max(concept_id, length(word)) as concept_id
    from (
        select term, head, array_to_string(string_split(term, ' ')[unnest([2, 3]):], ' ') as word
        from frequent
    )
    inner join entries using (word)
    where list_contains(string_split(word, ' '), head)
    group by term
),

others as (
    select * from frequent anti join compounds using (term)
)

select term as word, head, concept_id, 1::double as score from compounds
union all
select others.term, others.head, priors.concept_id, sum(use_senses.share::double) / others.freq
from uses
inner join others using (term)
inner join use_senses using (sentence_id, position)
inner join priors using (sense_id)
group by others.term, others.head, priors.concept_id, others.freq
union all
select others.term, others.head, classes.concept_id, classes.score
from others
inner join classes on others.head = classes.word;
