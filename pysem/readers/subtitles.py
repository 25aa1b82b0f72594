"""What is said in SubRip and WebVTT subtitles, as running text."""

import re

from pysem.readers import markup
from pysem.readers.inputs import Input

_SOUNDS = re.compile(r"\[[^\]]*\]|\([A-Z ]+\)|[♪♫]|^\s*(?:[-–>]+\s*|[A-Z][A-Z ]+:)", re.MULTILINE)


def subtitle_text(text: str, item: Input) -> str:
    import pysubs2

    kind = "vtt" if text.lstrip("\ufeff").startswith("WEBVTT") else "srt"
    text = re.sub(r"(?ms)^(?:NOTE|STYLE)\b.*?(?:\n\n|\Z)", "", text)
    text = re.sub(r"\n\n[^\n]+(?=\n[\d:.,]+ --> )", "\n\n", text)  # the names of cues
    cues = pysubs2.SSAFile.from_string(re.sub(r"<\d[\d:.]*>", "", text), kind)
    if not cues and text.strip() not in ("", "WEBVTT"):
        raise ValueError("it has no cue")
    lines: list[str] = []
    for cue in cues:
        for line in _SOUNDS.sub("", markup.without_stray_markup(cue.plaintext)).split("\n"):
            # Automatic captions show each line again in the next cue.
            if line.strip() and [line.strip()] != lines[-1:]:
                lines.append(line.strip())
    return re.sub(r"(?:\.\.\.|…) (?:\.\.\.|…)", " ", " ".join(lines))
