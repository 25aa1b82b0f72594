"""The settings of each kind of model, and the presets. A preset is nothing but its settings."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pysem.errors import PysemError, one_of

WEIGHTS = ("grefenstette", "ppmi", "ttest", "damped_ppmi")
HEADWORD_POS = ("noun", "name", "verb", "adj", "adv")


def _require(is_valid: bool, message: str) -> None:
    if not is_valid:
        raise PysemError(message)


def parts_of_speech(given: str | Sequence[str]) -> tuple[str, ...]:
    """From names that come one by one, or with commas between them."""
    names = (given if isinstance(given, str) else ",".join(given)).split(",")
    for name in names:
        one_of("pos", name.strip(), HEADWORD_POS)
    return tuple(dict.fromkeys(name.strip() for name in names))


@dataclass(frozen=True)
class ThesaurusSettings:
    """An option that is None in a preset does not apply to it."""

    kind: ClassVar[str] = "thesaurus"
    preset: str
    standing: int = 0  # the model with the highest is the default
    where: str | None = None

    # The words.
    pos: tuple[str, ...] = ("noun",)
    min_freq: int = 10
    lexicon: bool = False  # read each form by WordNet's lists, and not as the tagger did
    terms: bool = False  # frequent terms are nouns too

    # Their attributes. A factor multiplies the weights of one kind of attribute.
    relations: str = "none"  # grefenstette: his labels; both_ways: each relation, from both ends
    relation_factors: dict[str, float] = field(default_factory=dict)  # for the noun; otherwise 1
    side_factor: float = 0  # of the token on each side; 0 leaves those out
    window: int | None = None  # content words on each side
    near_factor: float = 1
    near_prefix: str = ""
    spelling: bool | None = None
    min_sharing: int = 1  # an attribute that fewer words have is dropped
    weight: str = "grefenstette"

    # The search.
    neighbours: int = 50
    # A score is divided by the mean of the neighbour's best `hub_neighbours` scores, to this power.
    hub_neighbours: int = 0
    hub_power: float = 0
    compound_factor: float = 1  # of a phrase's score in the list of one of its parts
    search: str = "auto"
    prune_from: int = 0  # `auto` prunes a part of speech with more words than this; 0 for never

    # Below 1, the scores are blended with the shipped vectors, and this is the most that the corpus
    # has of a score. It has half of that for a word with `half_trust_at` uses.
    corpus_weight: float = 1
    half_trust_at: float = 0

    def __post_init__(self) -> None:
        one_of("weight", self.weight, WEIGHTS)
        one_of("search", self.search, ("auto", "exact", "pruned"))
        parts_of_speech(self.pos)
        _require(self.window is None or 1 <= self.window <= 250, "--window is from 1 to 250")
        _require(1 <= self.min_freq < 2**31, "--min-freq is a count from 1")
        _require(1 <= self.neighbours <= 1000, "--neighbours is from 1 to 1000")


@dataclass(frozen=True)
class PreferenceSettings:
    kind: ClassVar[str] = "preferences"
    preset: str
    standing: int = 0
    where: str | None = None

    compounds: bool = False  # count ice cream as WordNet's compound, and not as cream
    prior: str = "even"  # or wordnet: by SemCor's counts and the order of the senses

    # The evidence for a sense at each use of a noun. benchmarks/sense_weights.py searches these.
    context_weight: float = 0  # of the words around it; with 0, no use is read
    own_weight: float = 0  # of the noun's own vector, as one of those words
    neighbour_weight: float = 0  # of its thesaurus neighbours' vectors, likewise
    compound_weight: float = 0  # for the sense that a compound of WordNet's lies under
    doubt: float = 0  # the part of a confidence that is kept for what no evidence suggests

    # The corpus's own prior begins as WordNet's to a power, which stays worth some uses.
    prior_power: float = 1
    prior_uses: float = 0
    prior_iterations: int = 0
    general_share: float = 0  # of the final prior stays WordNet's, for uses outside the main field

    # A word that WordNet lacks is placed if it has `place_from` uses. Its broad kind is weighed by
    # its uses, by its spelling, and by `vote_weight` × ln(votes + `vote_floor`).
    place_from: int = 0
    spelling_weight: float = 0
    vote_weight: float = 0
    vote_floor: float = 0

    # The class that judges each sense. chi_square: where the climb stops. by_share: the nearest
    # with `fine_share` of the counts, drawn by `smoothing` counts to that with `broad_share`.
    classes: str = "chi_square"
    alpha: float | None = None
    statistic: str | None = None
    refind_tops: bool | None = None
    fine_share: float = 0
    broad_share: float = 0
    smoothing: float = 0

    iterations: int = 10
    tolerance: float | None = None

    scoring: str = "class_probability"  # or plausibility
    thesaurus: str | None = None  # whose neighbours plausibility consults

    def __post_init__(self) -> None:
        if self.statistic:
            one_of("statistic", self.statistic, ("g2", "x2"))
        _require(self.alpha is None or 0 < self.alpha < 1, "--alpha is between 0 and 1")
        _require(0 <= self.iterations <= 1000, "--iterations is from 0 to 1000")
        _require(self.tolerance is None or self.tolerance > 0, "--tolerance is above 0")


Settings = ThesaurusSettings | PreferenceSettings

COMBINED = ThesaurusSettings(
    "combined",
    standing=3,
    pos=HEADWORD_POS,
    terms=True,
    relations="both_ways",
    relation_factors={"obj": 1.5, "amod": 1.5, "and_or": 0.5},
    side_factor=0.6,
    window=2,
    near_factor=0.4,
    near_prefix="near:",
    spelling=True,
    min_sharing=2,
    weight="damped_ppmi",
    hub_neighbours=30,
    hub_power=0.75,
    compound_factor=0.5,
    prune_from=500_000,
)
_ALL: list[Settings] = [  # in the order in which they are built
    ThesaurusSettings("window", standing=1, lexicon=True, window=10),
    ThesaurusSettings("syntactic", standing=2, relations="grefenstette"),
    COMBINED,
    dataclasses.replace(
        COMBINED, preset="blended", standing=2, neighbours=25, corpus_weight=0.5, half_trust_at=30
    ),
    PreferenceSettings("clark_weir", standing=1, alpha=0.05, statistic="g2", refind_tops=False),
    PreferenceSettings(
        "informed",
        standing=2,
        compounds=True,
        prior="wordnet",
        context_weight=0.7,
        own_weight=0.3,
        neighbour_weight=0.45,
        compound_weight=3,
        doubt=0.03,
        prior_power=0.6,
        prior_uses=30,
        prior_iterations=4,
        general_share=0.1,
        place_from=5,
        spelling_weight=0.7,
        vote_weight=0.75,
        vote_floor=0.02,
        classes="by_share",
        fine_share=0.002,
        broad_share=0.03,
        smoothing=3,
        iterations=2,
        scoring="plausibility",
        thesaurus="combined",
    ),
]
PRESETS = {settings.preset: settings for settings in _ALL}
_FOR_EVERY_PRESET = ("tolerance", "where")


def presets_of(kind: str) -> list[str]:
    """Best first."""
    ranked = sorted(PRESETS.values(), key=lambda settings: -settings.standing)
    return [settings.preset for settings in ranked if settings.kind == kind]


def restore(stored: Mapping[str, Any]) -> Any:
    """The settings that a model was built with."""
    lists = {name: tuple(value) for name, value in stored.items() if isinstance(value, list)}
    return type(PRESETS[stored["preset"]])(**{**stored, **lists})


def choose(kind: str, preset: str | None, **options: Any) -> Any:
    """A preset's settings, changed by the options that are not None."""
    preset = preset or presets_of(kind)[0]
    one_of("preset", preset, tuple(presets_of(kind)))
    base, given = PRESETS[preset], {k: v for k, v in options.items() if v is not None}
    for option in given:
        applies = option in _FOR_EVERY_PRESET or getattr(base, option) is not None
        _require(applies, f"--{option.replace('_', '-')} does not apply to the preset {preset}")
    if "pos" in given:
        given["pos"] = parts_of_speech(given["pos"])
    if "tolerance" in given:
        given.setdefault("iterations", 100)
    return dataclasses.replace(base, **given)
