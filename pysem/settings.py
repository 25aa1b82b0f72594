"""The settings of each kind of model, and the presets."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pysem.errors import PysemError

WEIGHTS = ("grefenstette", "ppmi", "ttest", "damped_ppmi")
HEADWORD_POS = ("noun", "name", "verb", "adj")
EXACT_WORDS = 300_000  # of one part of speech; beyond this, `auto` prunes `combined`


def _require(is_valid: bool, message: str) -> None:
    if not is_valid:
        raise PysemError(message)


def _one_of(option: str, value: str, choices: tuple[str, ...]) -> None:
    _require(value in choices, f"--{option} is one of {', '.join(choices)}, not {value!r}")


def parts_of_speech(given: str | Sequence[str]) -> tuple[str, ...]:
    """From names that come one by one, or with commas between them."""
    names = (given if isinstance(given, str) else ",".join(given)).split(",")
    for name in names:
        _one_of("pos", name.strip(), HEADWORD_POS)
    return tuple(dict.fromkeys(name.strip() for name in names))


@dataclass(frozen=True)
class ThesaurusSettings:
    preset: str
    weight: str = "grefenstette"
    window: int | None = None
    min_freq: int = 10
    neighbours: int = 50
    pos: tuple[str, ...] = ("noun",)
    spelling: bool | None = None
    search: str = "auto"
    where: str | None = None

    def __post_init__(self) -> None:
        _one_of("weight", self.weight, WEIGHTS)
        _one_of("search", self.search, ("auto", "exact", "pruned"))
        parts_of_speech(self.pos)
        _require(self.window is None or 1 <= self.window <= 250, "--window is from 1 to 250")
        _require(1 <= self.min_freq < 2**31, "--min-freq is a count from 1")
        _require(1 <= self.neighbours <= 1000, "--neighbours is from 1 to 1000")


@dataclass(frozen=True)
class PreferenceSettings:
    preset: str
    iterations: int = 10
    tolerance: float | None = None
    alpha: float | None = None
    statistic: str | None = None
    refind_tops: bool | None = None
    thesaurus: str | None = None
    where: str | None = None

    def __post_init__(self) -> None:
        if self.statistic:
            _one_of("statistic", self.statistic, ("g2", "x2"))
        _require(self.alpha is None or 0 < self.alpha < 1, "--alpha is between 0 and 1")
        _require(0 <= self.iterations <= 1000, "--iterations is from 0 to 1000")
        _require(self.tolerance is None or self.tolerance > 0, "--tolerance is above 0")


Settings = ThesaurusSettings | PreferenceSettings

# In the order in which they are built; of each kind, the last is the default and the best.
PRESETS: dict[str, Settings] = {
    "window": ThesaurusSettings("window", window=10),
    "syntactic": ThesaurusSettings("syntactic"),
    "combined": ThesaurusSettings("combined", "damped_ppmi", 2, pos=HEADWORD_POS, spelling=True),
    "clark_weir": PreferenceSettings("clark_weir", alpha=0.05, statistic="g2", refind_tops=False),
    "informed": PreferenceSettings("informed", iterations=2, thesaurus="combined"),
}
_FOR_EVERY_PRESET = ("tolerance", "where")


def kind_of(settings: Settings) -> str:
    return "thesaurus" if isinstance(settings, ThesaurusSettings) else "preferences"


def presets_of(kind: str) -> list[str]:
    """Best first."""
    return [name for name, settings in reversed(PRESETS.items()) if kind_of(settings) == kind]


def restore(stored: Mapping[str, Any]) -> Any:
    """The settings that a model was built with."""
    return type(PRESETS[stored["preset"]])(**stored)


def choose(kind: str, preset: str | None, **options: Any) -> Any:
    """A preset's settings, changed by the options that are not None."""
    preset = preset or presets_of(kind)[0]
    _one_of("preset", preset, tuple(presets_of(kind)))
    base, given = PRESETS[preset], {k: v for k, v in options.items() if v is not None}
    for option in given:
        applies = option in _FOR_EVERY_PRESET or getattr(base, option) is not None
        _require(applies, f"--{option.replace('_', '-')} does not apply to the preset {preset}")
    if "pos" in given:
        given["pos"] = parts_of_speech(given["pos"])
    if "tolerance" in given:
        given.setdefault("iterations", 100)
    return dataclasses.replace(base, **given)
