-- What each parsing worker's own database has.

-- What each label of UD v2, UD v1 and spaCy means here. Other subtypes go by their main type.
create table _roles as
select role, unnest(labels) as label
from (
    values
        ('subject', ['nsubj', 'csubj', 'expl']),
        ('passive_subject', ['nsubj:pass', 'nsubjpass', 'csubj:pass', 'csubjpass']),
        ('object', ['obj', 'dobj']),
        ('indirect_object', ['iobj', 'dative']),
        ('oblique', ['obl', 'nmod']),
        ('agent', ['obl:agent', 'nmod:agent', 'agent']),
        ('case', ['case']),
        ('preposition', ['prep']),
        ('prepositional_object', ['pobj']),
        ('adjective', ['amod']),
        ('compound', ['compound', 'nn']),
        ('possessor', ['nmod:poss', 'poss']),
        ('conjunct', ['conj']),
        ('relative_clause', ['acl:relcl', 'relcl', 'rcmod']),
        ('participle', ['acl']),
        ('complement', ['xcomp', 'acomp']),
        ('clause', ['ccomp']),
        ('copula', ['cop']),
        ('auxiliary', ['aux']),
        ('passive_auxiliary', ['aux:pass', 'auxpass']),
        ('marker', ['mark']),
        ('other', ['dep', 'compound:prt', 'nsubj:outer', 'csubj:outer'])
) as meanings (role, labels);

create type role as enum (select distinct role from _roles);

create type part_of_speech as enum(
    'noun', 'name', 'verb', 'adj', 'adv', 'aux', 'pron',
    'det', 'adp', 'num', 'conj', 'part', 'punct', 'other'
);
