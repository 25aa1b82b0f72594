-- Each imported triple as a sentence of two words, in a document of its own. Its ids come after
-- those of the real sentences and forms.
-- inputs: imported
with each_once as (
    select distinct
        imported.noun_id, imported.relation, imported.predicate_id, nouns.word as noun,
        predicates.word as predicate
    from imported
    inner join _words as nouns on imported.noun_id = nouns.word_id
    inner join _words as predicates on imported.predicate_id = predicates.word_id
),

earlier as (
    select
        (select coalesce(max(sentence_id), 0) from _sentences) as sentences,
        (select coalesce(max(form_id), 0) + 1 from _forms) as forms
)

select
    (earlier.sentences + row_number() over (order by noun, relation, predicate))::int
        as sentence_id,
    noun_id,
    relation,
    predicate_id,
    earlier.forms + noun_id as noun_form_id,
    earlier.forms + predicate_id as predicate_form_id,
    if(relation = 'subj', 1, 2)::smallint as noun_position,
    3 - noun_position as predicate_position
from each_once
cross join earlier;
