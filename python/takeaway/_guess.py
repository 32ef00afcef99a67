"""Conjectures that fit a table from anyone's brute force."""

import ctypes
import operator
import re
from array import array
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

from ._context import Context, Handle, encode
from ._errors import BadInput
from ._library import Listing, Rows, library
from ._reports import Guess, read_guess

Position = SupportsIndex | Iterable[SupportsIndex]


def _is_outcome(result: object) -> bool:
    """NumPy's booleans are no `bool`."""
    return isinstance(result, bool) or getattr(result, "dtype", None) == "bool"


def _word(number: SupportsIndex, row: int) -> int:
    word = operator.index(number)
    if word.bit_length() > 63:
        raise BadInput("a number has more than 63 bits, which is the limit in a table", row)
    return word


def _check_names(names: Sequence[str]) -> None:
    if len(set(names)) < len(names) or not all(re.fullmatch("[A-Za-z][0-9]{0,3}", name) for name in names):
        raise BadInput("the names must differ, and each is one letter and perhaps digits")


def guess(
    table: Mapping[Any, SupportsIndex] | Iterable[tuple[Position, SupportsIndex]],
    *,
    names: Sequence[str] = (),
    timeout: float | None = 30,
    max_memory: int = 2**31,
) -> Guess:
    """The simplest claims that fit a dict, or pairs, of positions and their results.

    A result is whether the player to move wins, as a bool, or else an integer value. `names` are for a
    position's first numbers, and any others are a list of piles.
    """
    _check_names(names)
    lengths, numbers, results = array("Q"), array("q"), array("q")
    of_outcomes = None
    for row, (position, result) in enumerate(table.items() if isinstance(table, Mapping) else table):
        piles = [_word(pile, row) for pile in (position if isinstance(position, Iterable) else [position])]
        if of_outcomes not in (None, _is_outcome(result)):
            raise BadInput("the results must all be bools, or all be integers", row)
        of_outcomes = _is_outcome(result)
        lengths.append(len(piles))
        numbers.extend(piles)
        results.append(bool(result) if of_outcomes else _word(result, row))
    rows = Rows(
        Listing.OUTCOMES if of_outcomes else Listing.NIM_VALUES,
        len(results),
        *(column.buffer_info()[0] for column in (lengths, numbers, results)),
        (ctypes.c_char_p * len(names))(*map(encode, names)),
        len(names),
    )
    context = Context(timeout, max_memory)
    with context.question():
        free = library.takeaway_report_free
        return read_guess(Handle(context, context, library.takeaway_guess, free, context, ctypes.byref(rows)))
