"""Who wins a take-away game, with which move, and why, for piles of any size."""

from ._errors import BadInput, Undecided
from ._game import Answer, Game, Move
from ._library import library as _library
from ._reports import Analysis, Pattern, Verdict, Verification

__version__: str = _library.takeaway_version().decode()
__all__ = [
    "Analysis",
    "Answer",
    "BadInput",
    "Game",
    "Move",
    "Pattern",
    "Undecided",
    "Verdict",
    "Verification",
]
