-- The collocates that two words share, with their parts of the score, then each word's own; by
-- relation. Spelling and word order count in the score too, but they are not shown.
with two as (
    select entry_id, word, mass
    from _entries
    where model_id = $model_id and pos = $pos and word in ($word, $other)
),

pairs as (
    select
        _attributes.prefix || _attributes.word || _attributes.suffix as attribute,
        _attributes.word as collocate,
        trim(_attributes.prefix || _attributes.suffix, ':-') as relation,
        if(_attributes.prefix = '', 'noun', 'predicate') as role,
        sides.* exclude (attribute_id, strength, other_strength),
        (sides.strength * _attributes.factor)::double as weight,
        (sides.other_strength * _attributes.factor)::double as other_weight
    from (
        select
            attribute_id,
            coalesce(max(freq) filter (where word = $word), 0) as freq,
            coalesce(max(freq) filter (where word = $other), 0) as other_freq,
            coalesce(max(strength) filter (where word = $word), 0) as strength,
            coalesce(max(strength) filter (where word = $other), 0) as other_strength
        from _contexts
        inner join two using (entry_id)
        where _contexts.strength > 0
        group by attribute_id
    ) as sides
    inner join _attributes using (attribute_id)
),

in_common as (
    select
        (select mass from two where word = $word) as mass,
        (select entry_id from two where word = $other) as other_id,
        least(weight, other_weight) as shared_weight
    from pairs
),

described as (
    select pairs.*, least(weight, other_weight) / score.sum_of_maxima * score.scale as part
    from pairs
    cross join jaccard(shared := in_common) as score
    where
        pairs.attribute is not null
        and pairs.relation not in ('spelling', 'near', 'before', 'after')
),

-- Three short lists are found sooner than one long one is sorted.
sides as (
    (
        select 0 as side, * from described where weight > 0 and other_weight > 0
        order by part desc, weight + other_weight desc, attribute asc limit $limit
    )
    union all
    (
        select 1, * from described where other_weight = 0
        order by weight desc, attribute asc limit $limit
    )
    union all
    (
        select 2, * from described where weight = 0
        order by other_weight desc, attribute asc limit $limit
    )
)

select
    ['both', $word, $other][side + 1] as used_with,
    sides.* exclude (side, collocate, relation, role),
    coalesce(
        replace(
            if(
                (sides.role = 'noun') = (kinds.predicate_pos <> ''),
                noun_heading,
                predicate_heading
            ),
            'X',
            preposition
        ),
        'with'
    ) as heading,
    sides.collocate,
    kinds.relation,
    if(kinds.predicate_pos <> '', sides.role, if(sides.role = 'noun', 'dependent', 'head')) as role
from sides
left join relation_kinds(named := sides) as kinds using (side, attribute)
order by
    side asc,
    max(sides.part + sides.weight + sides.other_weight) over (partition by side, heading) desc,
    heading asc,
    sides.part desc,
    sides.weight + sides.other_weight desc,
    attribute asc;
