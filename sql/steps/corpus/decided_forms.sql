-- The forms whose word should now be another. A guessed lemma holds only while the corpus has it
-- as a form: postgres stays postgres unless postgre occurs. A name takes its commonest spelling,
-- where one in capitals counts a tenth: NEW YORK is New York, and Nasa is NASA.
with spellings as (
    select
        lower(parsed_word) as folded,
        parsed_word,
        sum(freq) * if(parsed_word = upper(parsed_word), 0.1, 1) as weight
    from _forms
    where pos = 'name' and parsed_word <> ''
    group by parsed_word
),

usual as (
    select folded, arg_max(parsed_word, (weight, parsed_word)) as word
    from spellings
    group by all
    having count(*) > 1
),

decided as (
    select
        _forms.*,
        case
            when _forms.pos = 'name' then coalesce(usual.word, _forms.parsed_word)
            when _forms.parsed_word in (select lower(form) from _forms where freq > 0)
                then _forms.parsed_word
            else _forms.fallback
        end as word
    from _forms
    left join usual on lower(_forms.parsed_word) = usual.folded
    where _forms.fallback <> '' or (_forms.pos = 'name' and _forms.parsed_word <> '')
)

select
    decided.form_id,
    decided.word,
    decided.pos,
    if(decided.parsed_lemma = decided.parsed_word, decided.word, decided.lemma) as lemma,
    _words.word as old_word
from decided
inner join _words using (word_id)
where decided.word <> _words.word;
