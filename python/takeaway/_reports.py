"""What analyze, verify and guess find."""

from dataclasses import dataclass
from enum import Enum

from ._context import Handle
from ._library import Field, library
from ._numbers import from_decimal
from ._record import Record


@dataclass(frozen=True, repr=False)
class Pattern(Record):
    """What is proved of the outcomes, or of the nim-values. What isn't proved is None."""

    preperiod: int | None
    period: int | None
    formula: str | None
    aperiodic: bool
    reason: str
    unchecked: str | None
    conjecture: str | None = None


@dataclass(frozen=True, repr=False)
class Analysis(Record):
    outcomes: Pattern
    nim_values: Pattern | None


class Verdict(str, Enum):
    """In the order of takeaway_verdict. Each equals its own word."""

    UNDECIDED = "undecided"
    PROVED = "proved"
    REFUTED = "refuted"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, repr=False)
class Verification(Record):
    verdict: Verdict
    counterexample: int | tuple[int, ...] | None
    checked_to: int | None
    reason: str
    unchecked: str | None


@dataclass(frozen=True, repr=False)
class Guess(Record):
    """Claims that fit a table, and aren't proved. `conjecture` is the simplest, or None for a `reason`."""

    conjecture: str | None
    others: tuple[str, ...]
    agreeing: int | None
    reason: str | None


def _text(report: Handle, field: Field) -> str | None:
    text: bytes | None = library.takeaway_report_get(report, field)
    return None if text is None else text.decode(errors="replace")


def _number(report: Handle, field: Field) -> int | None:
    text: bytes | None = library.takeaway_report_get(report, field)
    return None if text is None else from_decimal(text)


def _counterexample(report: Handle) -> int | tuple[int, ...] | None:
    text: bytes | None = library.takeaway_report_get(report, Field.COUNTEREXAMPLE)
    if text is None:
        return None
    piles = tuple(from_decimal(pile) for pile in text.split(b", "))
    return piles if len(piles) > 1 else piles[0]


def read_pattern(report: Handle) -> Pattern:
    return Pattern(
        _number(report, Field.PREPERIOD),
        _number(report, Field.PERIOD),
        _text(report, Field.FORMULA),
        _text(report, Field.APERIODIC) is not None,
        _text(report, Field.REASON) or "",
        _text(report, Field.UNCHECKED),
        _text(report, Field.CONJECTURE),
    )


def read_verification(report: Handle) -> Verification:
    verdict: int = library.takeaway_report_verdict(report)
    return Verification(
        list(Verdict)[verdict],
        _counterexample(report),
        _number(report, Field.CHECKED_TO),
        _text(report, Field.REASON) or "",
        _text(report, Field.UNCHECKED),
    )


def read_guess(report: Handle) -> Guess:
    claims = (_text(report, Field.CONJECTURE) or "").splitlines()
    return Guess(
        claims[0] if claims else None,
        tuple(claims[1:]),
        _number(report, Field.AGREEING),
        _text(report, Field.REASON),
    )
