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
