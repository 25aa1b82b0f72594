-- The rows of `neighbours`, each beside the same pair in every other thesaurus.
-- other: The model that it is compared with.
-- neighbour: The similar word.
-- score: Its score in the model.
-- other_rank: Its rank in the other model; null if it is not in that list.
-- other_score: Its score there.
select
    own.model,
    _models.model as other,
    own.pos,
    own.word,
    own.neighbour,
    own.rank,
    own.score,
    theirs.rank as other_rank,
    theirs.score as other_score
from neighbours as own
inner join _models on own.model <> _models.model and _models.kind = 'thesaurus'
left join neighbours as theirs
    on
        _models.model = theirs.model
        and own.pos = theirs.pos
        and own.word = theirs.word
        and own.neighbour = theirs.neighbour;
