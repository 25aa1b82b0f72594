"""The errors that pysem reports to its users."""


class PysemError(Exception):
    """A problem that the user can fix, stated in one line."""


class BadRecord(PysemError):
    """A malformed part of an input file, which `--skip-bad` may pass over."""

    def __init__(self, source: str, line: int | None, cause: str) -> None:
        super().__init__(source, line, cause)
        self.source, self.line, self.cause = source, line, cause

    def __str__(self) -> str:
        place = self.source if self.line is None else f"{self.source}, line {self.line}"
        return f"{place}: {self.cause}"


class NoCorpus(BadRecord):
    """A table that lacks the columns that are wanted."""


class NotEnglish(BadRecord):
    """A document that is left out and listed, even without `--skip-bad`."""


class Locked(PysemError):
    """Another program has the database open."""

    def __init__(self, path: object, holder: str) -> None:
        super().__init__(path, holder)
        self.path, self.holder = path, holder

    def __str__(self) -> str:
        return (
            f"{self.path} is locked by another program {self.holder}:"
            " close it first, or give it a copy from `pysem export snapshot`"
        )


class TooLittleData(PysemError):
    """The corpus has nothing that a model could be built from."""


class PatternError(PysemError):
    """`picture` shows the query, with a mark under the `column` where it goes wrong."""

    def __init__(self, cause: str, query: str = "", column: int = 0) -> None:
        super().__init__(f"at character {column} of the pattern: {cause}" if column else cause)
        start = max(0, column - 60)
        self.picture = [query[start : start + 100], "^".rjust(column - start)] if column else []
        for line in self.picture:
            self.add_note(line)


def one_of(option: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise PysemError(f"--{option} is one of {', '.join(choices)}, not {value!r}")


class TooSlow(PysemError):
    """A question that was stopped at its time limit."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"this was stopped after {seconds:g} seconds: ask for something narrower")


class TooLittleMemory(PysemError):
    def __init__(self, purpose: str, least: int, limit: str | None) -> None:
        tenths = -(-least // 100_000_000)
        size = f"{tenths}00MB" if tenths < 10 else f"{tenths / 10:g}GB"
        cause = (
            f"not {limit}" if limit else "which is more than pysem takes unasked on this machine"
        )
        super().__init__(f"{purpose} needs a --memory-limit of at least {size}, {cause}")
