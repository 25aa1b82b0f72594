-- min(weight(x,a), weight(y,a)) for each attribute a that a word x of `words` shares with another
-- word y. `words` has an `entry_id`; its other columns are passed on.
-- inputs: words
select
    words.*,
    theirs.entry_id as other_id,
    _attributes.attribute_id,
    own.freq,
    theirs.freq as other_freq,
    (own.strength * _attributes.factor)::double as weight,
    (theirs.strength * _attributes.factor)::double as other_weight,
    (least(own.strength, theirs.strength) * _attributes.factor)::double as shared_weight
from words
inner join _contexts as own on words.entry_id = own.entry_id
inner join _attributes on own.attribute_id = _attributes.attribute_id
inner join _contexts as theirs on _attributes.attribute_id = theirs.attribute_id
where own.strength > 0 and theirs.strength > 0;
