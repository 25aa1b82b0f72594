-- The forms whose word should now be another. A guessed lemma holds only while the corpus has it
-- as a form: postgres stays postgres unless postgre occurs. A name takes its commonest spelling,
-- where one in capitals counts a tenth: NEW YORK is New York, and Nasa is NASA.
-- inputs: forms, evidence
with spellings as (
    select
        lower(parsed_word) as folded,
        parsed_word,
        sum(freq) * if(parsed_word = upper(parsed_word), 0.1, 1) as weight
    from forms
    where pos = 'name' and parsed_word <> ''
    group by parsed_word
),

usual as (
    select folded, arg_max(parsed_word, (weight, parsed_word)) as word
    from spellings
    group by all
    having count(*) > 1
),

attested as (
    select lower(form) as word from evidence
    where freq > 0 and lower(form) in (select parsed_word from forms where fallback <> '')
),

decided as (
    select
        forms.*,
        case
            when forms.pos = 'name' then coalesce(usual.word, forms.parsed_word)
            when forms.parsed_word in (select word from attested) then forms.parsed_word
            else forms.fallback
        end as word
    from forms
    left join usual on lower(forms.parsed_word) = usual.folded
    where forms.fallback <> '' or (forms.pos = 'name' and forms.parsed_word <> '')
)

select
    decided.form_id,
    decided.word,
    decided.pos,
    if(decided.parsed_lemma = decided.parsed_word, decided.word, decided.lemma) as lemma,
    decided.word_id as old_word_id,
    decided.freq
from decided
inner join _every_word using (word_id)
where decided.word <> _every_word.word;
