"""Closed lists of English words, for every step from the tokeniser to the terms."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Abbreviations that lead into what follows, and so end no sentence.
TITLES = _words(
    """mr mrs ms messrs dr prof rev hon sen rep gov gen col maj capt lt sgt adm cmdr pres supt
    mt ft vs v cf viz e.g i.e"""
)
ABBREVIATIONS = TITLES | _words(
    """st jr sr esq inc ltd corp co bros dept univ assn ave blvd rd etc al approx ca eq eqs figs
    vol vols pp ch nos tel jan feb apr jun jul aug sep sept oct nov dec calif fla conn tenn ph.d
    spp sp ibid eds"""
)
# Ordinary words, but abbreviations when a number follows the full stop.
BEFORE_NUMBERS = _words("no fig art sec p ref para mar ext c")
# After one of these a capital letter is a label, as in vitamin C, and no one's initial.
LETTERED = _words(
    """vitamin vitamins hepatitis influenza protein kinase group groups type class grade category
    plan option phase stage model series figure table panel appendix annex exhibit schedule section
    part title war"""
)
# A hyphen after one of these stays when a line ends there.
PREFIXES = _words("anti co de e inter mid multi non post pre pro re semi sub un")
CLITICS = _words("s re ve ll d m")
URLS = _words("http https ftp www")
# Capitalised, these begin a sentence: they are hardly ever part of a name.
OPENERS = _words(
    """the this that these those there it he she we they you his her its our their my your in on
    at for but however if when while after before although because as with what why how some
    many most all each both an a yet then thus so to by since from
    nobody everyone nothing now here"""
)
PARTICIPIAL_PREPOSITIONS = _words("according notwithstanding")  # no forms of a verb
# A line that ends in one of these goes on in the next.
CONTINUERS = _words(
    """the a an of in on at to for from by with and or but nor as that than is are was were be
    its his her their our my your this into about between under , - ( / &"""
)
PRONOUNS = _words(
    """i me you he him she her it we us they them who whom myself yourself himself herself itself
    ourselves yourselves themselves oneself someone somebody something anyone anybody anything
    everyone everybody everything nobody nothing none"""
)
# Nouns that look like the plural of another word but are headwords themselves.
OWN_LEMMA = _words(
    """data media species series news means politics economics physics mathematics statistics
    ethics genetics clothes headquarters thanks odds whereabouts agenda opera diabetes measles
    goods customs savings premises belongings surroundings remains outskirts trousers pants jeans
    scissors riches congratulations regards electronics graphics logistics dynamics kinetics
    troops"""
)
# The subject of one of these in the passive is the receiver: she was given a book.
GIVING_VERBS = _words(
    """afford allot allow ask assign award charge deny feed give grant hand lend offer owe pay
    promise refuse sell send serve show spare teach tell"""
)
# These tie a relative clause to its noun.
RELATIVE_WORDS = _words("who whom whose which that where when why")
# One of these is no object of the clause after it: the day we ate, unlike the bread we ate.
ADVERBIAL_NOUNS = _words(
    "way ways time times day days year years moment moments reason reasons place places"
)
AGENT_WORD = "by"  # before the doer of a passive
ACTIVE_ENDING = "ing"  # of the participle that is not passive
TERM_PREPOSITION = "of"  # as in balance of payments
# A phrase with one of these says which or how many, and so is no term.
VAGUE_WORDS = _words(
    """other others such many much more most less least few fewer several same own last next first
    second third only certain various whole very former latter following past recent present
    different particular further additional numerous respective said aforesaid mere enough"""
)
# Words written as one that are two, with a bar where they divide.
FUSED = _words(
    """can|not gon|na wan|na got|ta lem|me gim|me do|nt does|nt did|nt is|nt are|nt was|nt were|nt
    has|nt have|nt had|nt ca|nt wo|nt would|nt could|nt should|nt ai|nt i|m i|ve you|re you|ve
    you|ll they|re they|ve they|ll that|s what|s there|s he|s she|s"""
)
# How the tagger should read the second half of one of those.
FUSED_ENDINGS = {"nt": "n't", "m": "'m", "ve": "'ve", "re": "'re", "ll": "'ll", "s": "'s"}
FUSED_ENDINGS |= {"na": "to", "ta": "to"}
# And how it should read these, wherever they stand.
RESPELLINGS = {"gon": "going", "wan": "want", "gim": "give", "lem": "let", "u": "you", "ur": "your"}
RESPELLINGS |= {"pls": "please", "plz": "please", "&": "and"}
DOMAINS = _words("com org net edu gov io co ly uk de")
# Function words that neither WordNet nor the stop list has.
LONG_FUNCTION_WORDS = _words(
    """although among amongst another cannot could despite except onto ought shall since toward
    towards unless unto upon versus whenever whereas whereby wherein whether whichever whoever whose
    without would others"""
)
# Common in English, and in no other language of the Latin alphabet.
SURELY_ENGLISH = _words(
    """the and of that with this you it from have which not they are were his she would there their
    what been about your my our just thanks thank"""
)
# One of these before `of` says how much or which sort, and so begins no term.
PARTITIVES = _words(
    """amount bit bunch couple deal dozen half hundred kind list lot majority million number pair
    part pct percent percentage piece plenty portion proportion range rest series set sort
    thousand total type variety"""
)
# With one of these, a plural that WordNet lacks is still a regular word's: transfections.
NOUN_SUFFIXES = tuple("tion sion ment ess ity er or ing ist ism ase ence ance ogy age".split())

# Patterns of British spelling, each with what American spelling has in its place.
BRITISH_SPELLINGS = [
    (r"(..)our", r"\1or"),
    (r"(..[iy])s(e|ation|ing|ab)", r"\1z\2"),
    (r"([bt])re(s?)$", r"\1er\2"),
    (r"(.[ae])ll(e[dr]|ing|or|ment)", r"\1l\2"),
    (r"[ao]e([dmnst].)", r"e\1"),
    (r"ogue$", "og"),
    (r"ence$", "ense"),
    (r"amme$", "am"),
    (r"sulph", "sulf"),
    (r"(dg|g)e(ment|ing)", r"\1\2"),
]

# They open a clause, and say nothing of its verb.
QUESTION_ADVERBS = "how when whenever where whereby wherein wherever why".split()
