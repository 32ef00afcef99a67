"""Who wins a take-away game, with which move, and why, for piles of any size."""

from ._errors import BadInput, Undecided
from ._game import Answer, Game, Move
from ._guess import guess
from ._library import library as _library
from ._reports import Analysis, Guess, Pattern, Verdict, Verification

__version__: str = _library.takeaway_version().decode()
__all__ = [
    "Analysis",
    "Answer",
    "BadInput",
    "Game",
    "Guess",
    "Move",
    "Pattern",
    "Undecided",
    "Verdict",
    "Verification",
    "guess",
]
