-- Each collocate's heading and its logDice: 14 + log2(2 f(x,y) / (f(x) + f(y))).
-- inputs: collocations
select
    word,
    pos,
    relation,
    role,
    replace(
        case when role in ('noun', 'head') then noun_heading else predicate_heading end,
        'X',
        preposition
    ) as heading,
    collocate,
    collocate_pos,
    freq,
    14 + log2(2 * freq / (word_freq + collocate_freq)) as log_dice
from relation_kinds(named := collocations)
where role in ('noun', 'head') or not is_mutual;
