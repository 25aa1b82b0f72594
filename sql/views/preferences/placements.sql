-- One row for each of the likeliest places in WordNet of a frequent noun, name or term that it
-- lacks, best first. Only a model of the preset `informed` has rows.
-- word: The noun, name or term.
-- concept: A concept that the word is likely to lie under.
-- score: For a word, how likely it is to be of the concept's broad kind, such as an artifact or a
--     substance. For a term, the share of its uses in which its noun has that sense.
-- evidence: The words that speak for the concept: the word's head, its neighbours in the thesaurus,
--     the nouns that the text says it is a kind of, and those whose uses are most like its own.
with by_source as (
    select
        _models.model,
        own.word,
        own.rank,
        case own.source
            when 'head' then 'ends in '
            when 'neighbour' then 'near to '
            when 'pattern' then 'called '
            else 'used like '
        end || string_agg(own.other, ', ' order by own.weight desc, own.other asc) as said
    from _placement_evidence as own
    inner join _models using (model_id)
    group by _models.model, own.word, own.rank, own.source
),

reasons as (
    select model, word, rank, string_agg(said, '; ' order by said) as evidence
    from by_source
    group by all
)

select
    _models.model,
    _placements.word,
    _placements.rank,
    _synsets.concept,
    _placements.score,
    _synsets.label,
    coalesce(reasons.evidence, 'its spelling and the words around it') as evidence
from _placements
inner join _models using (model_id)
inner join _synsets using (concept_id)
left join reasons using (model, word, rank);
