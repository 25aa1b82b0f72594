-- A noun's senses by use, or the places of a word that WordNet lacks. Where the model gave the
-- noun's tokens their senses, the shares are of those; otherwise of its count in triples.
-- inputs: shares, tokens, collocates, examples
with places as (
    select concept, score, evidence from placements where model = $model and word = $noun
),

tagged as (
    select concept, count(*) as lines from tokens group by all
),

listed as (
    select
        concept,
        coalesce(shares.estimate, 0) as estimate,
        shares.predicates,
        places.evidence,
        if((select count(*) from tagged) > 0, coalesce(tagged.lines, 0), null) as lines,
        places.score
    from shares
    full join tagged using (concept)
    full join places using (concept)
)

select
    listed.concept,
    concepts.lemmas,
    listed.estimate,
    coalesce(
        listed.score,
        listed.lines / sum(listed.lines) over (),
        listed.estimate / sum(listed.estimate) over ()
    ) as share,
    array_to_string(listed.predicates[:5], ', ') as predicates,
    concepts.label,
    concepts.gloss,
    listed.lines,
    array_to_string(collocates.collocates[:8], ', ') as collocates,
    examples.example,
    listed.evidence
from listed
inner join concepts using (concept)
left join collocates using (concept)
left join examples using (concept)
order by round(share, 6) desc, round(listed.estimate, 4) desc, listed.concept asc;
