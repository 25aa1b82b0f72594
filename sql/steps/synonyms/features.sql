-- What speaks for and against each pair. benchmarks/synonym_weights.py fits a weight to each of
-- the columns after `sentence_id`, and to each kind.
-- inputs: pairs, senses, lists, profiles, cosines
with related as (
    select word, pos, concept_id, share, 'same' as step from senses
    union all
    select word, pos, parent_id, share, 'up' from senses inner join _hypernyms using (concept_id)
),

in_wordnet as (
    select
        pairs.word,
        pairs.other,
        pairs.pos,
        sum(own.share * theirs.share) filter (where own.step || theirs.step = 'samesame') as same,
        sum(own.share * theirs.share) filter (where own.step <> theirs.step) as above,
        sum(own.share * theirs.share) filter (where own.step || theirs.step = 'upup') as sisters
    from pairs
    inner join related as own using (word, pos)
    inner join related as theirs
        on pairs.other = theirs.word and own.concept_id = theirs.concept_id
    group by all
),

in_contexts as (
    select pairs.word, pairs.other, pairs.pos, sum(own.weight * theirs.weight) as cosine
    from pairs
    inner join profiles as own using (word, pos)
    inner join profiles as theirs
        on pairs.other = theirs.word and pairs.pos = theirs.pos and own.attribute = theirs.attribute
    group by all
),

-- `X and Y`, `X or Y`, `X than Y`, `X versus Y`; and any other relation between the two.
together as (
    select
        least(lower(nouns.word), lower(predicates.word)) as first,
        greatest(lower(nouns.word), lower(predicates.word)) as second,
        sum(_triples.freq) filter (where relation in $contrasts) as contrasted,
        sum(_triples.freq) filter (where relation not in $contrasts) as linked
    from _triples
    inner join _words as nouns on _triples.noun_id = nouns.word_id
    inner join _words as predicates on _triples.predicate_id = predicates.word_id
    where predicates.pos in ('noun', 'name')
    group by all
),

measured as (
    select
        pairs.*,
        in_wordnet.* exclude (word, other, pos),
        together.* exclude (first, second),
        nullif(cosines.cosine, 0) as cosine,
        cosines.rate,
        sqrt(coalesce(in_contexts.cosine, 0)) as contexts,
        coalesce(1 / forth.rank ** 0.5, 0) + coalesce(1 / back.rank ** 0.5, 0) as nearness,
        least(pairs.freq, pairs.other_freq) as fewer,
        pairs.word in (select word from _senses) as is_known,
        pairs.kind in ('clipping', 'abbreviation', 'initialism') as is_guessed,
        pairs.kind in ('wordnet', 'similar') as is_by_meaning
    from pairs
    inner join cosines using (word, other, pos)
    left join in_wordnet using (word, other, pos)
    left join in_contexts using (word, other, pos)
    left join lists as forth using (word, other, pos)
    left join lists as back
        on pairs.word = back.other and pairs.other = back.word and pairs.pos = back.pos
    left join together
        on
            least(pairs.word, pairs.other) = together.first
            and greatest(pairs.word, pairs.other) = together.second
)

select
    word,
    other,
    pos,
    kind,
    freq,
    other_freq,
    sentence_id,
    sqrt(coalesce(same, 0)) as same_sense,
    sqrt(coalesce(above, 0)) as sense_above,
    sqrt(greatest(coalesce(sisters, 0) - coalesce(same, 0), 0)) as sister_senses,
    coalesce(cosine - 0.4, 0) * 2 as general_cosine,
    (is_by_meaning and cosine is null)::int as no_vector,
    2 * contexts * is_by_meaning::int as same_contexts,
    2 * contexts * is_guessed::int as short_in_same_contexts,
    nearness / 2 as nearness,
    (nearness / 2) ** 3 as both_nearest,
    no_vector * (nearness / 2) ** 2 * (not contains(other, ' '))::int as nearest_jargon,
    (is_by_meaning and is_known <> (other in (select word from _senses)))::int
        as one_outside_wordnet,
    is_by_meaning::int * contexts * ln(fewer) / 2 as same_contexts_in_many_uses,
    is_by_meaning::int * ln(1 + 30 * greatest(coalesce(contrasted, 0) - 1, 0) / (fewer + 10))
        as contrasted,
    ln(freq) / 3 * is_guessed::int as short_uses,
    (kind = 'abbreviation' and word[-1] = other[-1])::int as same_last_letter,
    is_guessed::int * length(word) / length(other) as short_form_length,
    ln(1 + 50 * coalesce(linked, 0) / (fewer + 10)) as linked,
    ln(fewer) / 3 * is_by_meaning::int as uses,
    ln(other_freq) / 3 * is_guessed::int as long_uses,
    coalesce(share, 0) * is_guessed::int as only_long_form,
    coalesce(share, 0) * (kind = 'acronym')::int as agreed_definition,
    coalesce(ln(freq / definitions), 0) / 2 as uses_for_a_definition,
    coalesce(ln(other_freq / freq) * sign(definitions), 0) / 2 as long_form_is_common,
    coalesce(ln(definitions), 0) as definitions,
    (kind = 'acronym' and is_lower_case)::int as acronym_in_lower_case,
    (kind = 'spacing')::int * ln(greatest(freq, other_freq) / fewer) / 2 as rare_spacing,
    (kind = 'spacing' and length(word) <= 4)::int as short_spacing,
    ln(1 + rate) / 3 * (kind = 'acronym')::int as short_is_common,
    (length(replace(word, '.', '')) = 2)::int as two_letters,
    (is_guessed and length(word) > 3)::int as long_short_form,
    (is_guessed and is_known)::int as short_in_wordnet,
    names / 2 * is_by_meaning::int as names,
    names / 2 * is_guessed::int as short_names,
    (is_by_meaning and contains(other, ' '))::int as phrase,
    (is_by_meaning and rest <> word)::int as shared_word,
    (is_by_meaning and rest <> word)::int * general_cosine as shared_word_and_cosine,
    (kind = 'clipping' and contains(other, ' '))::int as blend,
    (kind = 'clipping' and regexp_matches(other[length(word) + 1:], '^.?(ing|ion|er|or|ase)$'))::int
        as derived,
    (is_by_meaning and rest[:4] = other_rest[:4])::int as same_beginning,
    (is_by_meaning and rest[-4:] = other_rest[-4:])::int as same_ending
from measured;
