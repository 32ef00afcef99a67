"""Games, and their positions' answers."""

import ctypes
import itertools
import operator
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import SupportsIndex

from ._context import Context, Handle, encode
from ._errors import BadInput
from ._library import AS_AMOUNT, HAS_NIM_VALUES, KEEP_WHOLE, SIZE_MAX, Listing, library
from ._numbers import Number, to_int
from ._record import Record
from ._reports import Analysis, Pattern, Verification, read_pattern, read_verification


@dataclass(frozen=True, repr=False)
class Move(Record):
    """`pile` counts from 0, and is None for a move on several piles. `split` is the smaller part left, or 0.

    Under a rule with tuples or arrows only `to`, the piles that are left, gives all of the move.
    """

    pile: int | None
    take: int
    split: int = 0
    to: tuple[int, ...] | None = None


def _piles_left(move: ctypes.c_void_p) -> Iterator[int]:
    pile = Number()
    for index in itertools.count():
        if not library.takeaway_move_leaves(move, index, pile):
            return
        yield to_int(pile)


def _check_range(piles: range) -> None:
    if not isinstance(piles, range):
        raise TypeError(f"expected a range, not {type(piles).__name__}")
    if piles.step != 1:
        raise BadInput("a range of piles must have the step 1")


class Game:
    """A rule such as "2^k" or "1..m", with a number or a list of moves for each of its parameters.

    Each question has `timeout` seconds, or with None no limit. `max_memory` is in bytes.
    """

    def __init__(
        self,
        rule: str,
        *,
        misere: bool = False,
        piles: int | None = None,
        timeout: float | None = 30,
        max_memory: int = 2**31,
        **parameters: SupportsIndex | Iterable[SupportsIndex],
    ) -> None:
        self.rule = rule
        self.misere = bool(misere)
        context = self._context = Context(timeout, max_memory)
        with context.question():
            for name, value in parameters.items():
                self._bind(encode(name), value)
            self._game = Handle(
                context,
                context,
                library.takeaway_game_new,
                library.takeaway_game_free,
                context,
                encode(rule),
                self.misere,
            )
            if piles is not None:
                context.check(library.takeaway_game_set_piles(self._game, min(max(piles, 0), SIZE_MAX)))
        self._has_values = bool(library.takeaway_game_trait(self._game, HAS_NIM_VALUES))

    def __repr__(self) -> str:
        return f"<takeaway.Game {self.rule!r}{', misère' if self.misere else ''}>"

    def _bind(self, name: bytes, value: SupportsIndex | Iterable[SupportsIndex]) -> None:
        if not isinstance(value, Iterable):
            self._context.check(library.takeaway_bind(self._context, name, Number(value)))
            return
        numbers = [Number(item) for item in value]
        addresses = (ctypes.c_void_p * len(numbers))(*(number._as_parameter_ for number in numbers))
        self._context.check(library.takeaway_bind_list(self._context, name, addresses, len(numbers)))

    def solve(self, *piles: SupportsIndex, last: SupportsIndex = 0) -> "Answer":
        """Who wins these piles. `last` is the move before, for a rule that reads it."""
        return Answer(self, tuple(map(operator.index, piles)), operator.index(last))

    def values(self, piles: range) -> "array[int]":
        """The nim-values, in 64 bits each. A game that has none gives 0 for a loss, and 1 for a win."""
        _check_range(piles)
        try:
            values = array("Q", [0]) * len(piles)
        except (OverflowError, MemoryError):
            raise BadInput("the range is too long for a buffer") from None
        listing = Listing.NIM_VALUES if self._has_values else Listing.OUTCOMES
        with self._context.question():
            self._context.check(
                library.takeaway_values(
                    self._game, listing, Number(piles.start), len(values), values.buffer_info()[0]
                )
            )
        return values

    def count_losing(self, piles: range) -> int:
        """How many of these piles lose, each by itself."""
        _check_range(piles)
        losing = Number()
        if piles:
            with self._context.question():
                self._context.check(
                    library.takeaway_count(self._game, Number(piles.start), Number(piles.stop - 1), losing)
                )
        return to_int(losing)

    def _report(self, ask: Callable[..., int], *arguments: object) -> Handle:
        return Handle(self._context, self._game, ask, library.takeaway_report_free, self._game, *arguments)

    def _pattern(self, subject: Listing) -> Pattern:
        with self._context.question():
            return read_pattern(self._report(library.takeaway_analyze, subject, False))

    def analyze(self) -> Analysis:
        """The periods and formulas that can be proved. Having none is no error."""
        return Analysis(
            self._pattern(Listing.OUTCOMES), self._pattern(Listing.NIM_VALUES) if self._has_values else None
        )

    def verify(self, claim: str) -> Verification:
        """Proves a claim such as "losing iff n % 3 == 0" everywhere, or finds where it first fails."""
        with self._context.question():
            return read_verification(self._report(library.takeaway_verify, encode(claim), None))


class Answer:
    """What Game.solve() gives. Moves and reasons are worked out when they are asked for."""

    def __init__(self, game: Game, piles: tuple[int, ...], last: int) -> None:
        self._game = game
        self._context = game._context
        self._piles = piles
        self._last = last
        with self._context.question():
            self.first_wins = self._solve()[1]

    def __repr__(self) -> str:
        return f"<takeaway.Answer: the {'first' if self.first_wins else 'second'} player wins>"

    def _solve(self) -> tuple[Handle, bool]:
        """Each use has a position of its own, so that two lists of moves don't share their place."""
        context, game = self._context, self._game._game
        position = Handle(
            context, game, library.takeaway_position_new, library.takeaway_position_free, game, KEEP_WHOLE
        )
        for pile in self._piles:
            context.check(library.takeaway_position_add(position, Number(pile)))
        if self._last:
            context.check(library.takeaway_position_set_last(position, Number(self._last)))
        wins = ctypes.c_bool()
        context.check(library.takeaway_solve(position, ctypes.byref(wins)))
        return position, wins.value

    def _next_move(self, position: Handle) -> Move | None:
        move = ctypes.c_void_p()
        with self._context.question():
            self._context.check(library.takeaway_next_move(position, ctypes.byref(move)))
            if not move:
                return None
            pile = library.takeaway_move_pile(move)
            return Move(
                None if pile == SIZE_MAX else pile,
                to_int(library.takeaway_move_take(move)),
                to_int(library.takeaway_move_split(move)),
                None if library.takeaway_move_form_of(move) == AS_AMOUNT else tuple(_piles_left(move)),
            )

    @cached_property
    def move(self) -> Move | None:
        """The first winning move; None if no move wins."""
        return next(self.moves(), None)

    def moves(self) -> Iterator[Move]:
        """Every winning move, in the command's order."""
        with self._context.question():
            position = self._solve()[0]
        while move := self._next_move(position):
            yield move

    def explain(self) -> str:
        """The reason, in a sentence or two."""
        reason = ctypes.c_char_p()
        with self._context.question():
            position = self._solve()[0]
            self._context.check(library.takeaway_explain(position, ctypes.byref(reason)))
            return (reason.value or b"").decode(errors="replace")
