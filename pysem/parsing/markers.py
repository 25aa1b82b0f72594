"""Tokens that stand in a text but not in its grammar: links, handles, emoticons and the like."""

import re

_MARKER = re.compile(
    r"""[@#]\w*[^\W\d]\w* | RT | et | al\.
    | (?:https?|ftp)://.+ | www\..+ | [\w.+-]+@[\w-]+\.[\w.-]+
    | [\w.-]+\.(?:com|org|net|edu|gov|io|co|ly|uk|de)(?:/.*)?
    | [:;=][-'’]?(?:[)(]+|[DPpOoSsd/\\|*3]) | <3 | [xX]D+
    | [\u2600-\u27bf\u200d\U0001f000-\U0001faff]""",
    re.VERBOSE,
)
_SIGN = re.compile("[@#.:;=]")  # every longer marker has one


def is_marker(form: str) -> bool:
    may_be = len(form) < 4 or not form.isalpha() and _SIGN.search(form) is not None
    return may_be and _MARKER.fullmatch(form) is not None
