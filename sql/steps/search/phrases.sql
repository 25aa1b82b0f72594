-- Each collocation's commonest phrase, among some of its uses: the words from one end to the other,
-- with the first verb as its lemma, and the preposition after them if half of those uses have it.
-- inputs: best, pairs
with drawn as (
    select
        relation,
        role,
        collocate,
        sentence_id,
        least(position, other_position) as first,
        greatest(last, other_position) as last
    from pairs
    semi join best using (relation, role, collocate)
    where abs(other_position - position) <= 7
    qualify
        row_number() over (
            partition by relation, role, collocate
            order by hash(sentence_id), position, other_position
        ) <= 60
),

places as (
    select distinct * from drawn
),

written as (
    select
        relation,
        role,
        collocate,
        string_agg(
            case
                when position = first and pos = 'verb' and relation <> 'amod' then lemma
                when pos = 'name' or form = 'I' or (position > 1 and form <> upper(form)) then form
                else lower(form)
            end,
            ' ' order by position
        ) filter (where position <= last) as phrase,
        any_value(lower(form)) filter (where position > last and pos = 'adp') as preposition
    from (select sentence_id as own_id, position, form_id from _tokens)
    inner join places on own_id = sentence_id and position between first and last + 1
    inner join _forms using (form_id)
    group by relation, role, collocate, sentence_id, first, last
),

counts as (
    select
        *,
        count(*) as freq,
        sum(count(*)) over (partition by relation, role, collocate, phrase) as total
    from written
    group by relation, role, collocate, phrase, preposition
)

select
    relation,
    role,
    collocate,
    regexp_replace(
        min_by(
            if(2 * freq >= total and freq > 1, concat_ws(' ', phrase, preposition), phrase),
            (-total, length(phrase), phrase, -freq, preposition)
        ),
        ' (n[''’]t|[''’]\w*|[,;:])',
        '\1',
        'g'
    ) as phrase
from counts
where total > 1 or len(string_split(phrase, ' ')) <= 4  -- a long one seen once is not typical
group by all;
