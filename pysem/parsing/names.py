"""Tell names from common nouns that happen to have a capital."""

import numpy as np

from pysem.parsing.batch import Array
from pysem.parsing.lemmas import common_noun_tag, is_known_name
from pysem.parsing.tagger import TAGS


def _among(*tags: str) -> Array:
    return np.array([tag in tags for tag in TAGS])


_NAME, _DETERMINES = _among("NNP", "NNPS"), _among("DT", "PRP$", "POS", "JJ")


def retag_capitalised_nouns(
    forms: list[str], form_ids: Array, bounds: Array, in_heading: Array, tags: Array
) -> None:
    """Make a noun of `the Government`, and leave `Bush` and `the White House` names."""
    is_name = _NAME[tags]
    before, after = np.roll(is_name, 1), np.roll(is_name, -1)
    determined = np.roll(_DETERMINES[tags], 1)
    before[bounds[:-1]] = determined[bounds[:-1]] = after[bounds[1:] - 1] = False
    is_alone = ~before & ~after
    is_lower = np.fromiter(map(str.islower, forms), bool, len(forms))[form_ids]
    has_cue = is_alone & (determined | (tags == TAGS.index("NNPS")))
    tokens = np.flatnonzero(is_name & (is_alone | in_heading | is_lower))

    distinct, inverse = np.unique(form_ids[tokens], return_inverse=True)
    words = [forms[form] for form in distinct.tolist()]
    common = np.array([TAGS.index(common_noun_tag(word) or "EDGE") for word in words], np.uint8)
    # Without a cue, only a long word that WordNet never has as a name is changed.
    is_safe = np.array([len(word) > 6 and not is_known_name(word) for word in words], bool)
    is_likely = is_safe[inverse] | has_cue[tokens] | (is_lower | in_heading & is_alone)[tokens]
    change = is_likely & (common[inverse] > 0)
    # The first word of jet li stays a name, since the second does.
    stays = is_name.copy()
    stays[tokens[change]] = False
    change &= ~(after & np.roll(stays, -1))[tokens]
    tags[tokens[change]] = common[inverse][change]
