"""The functions of takeaway.h that the package calls, and its enums."""

import ctypes
import weakref
from collections.abc import Callable
from ctypes import c_bool, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any


class Status(IntEnum):
    OK = 0
    BAD_INPUT = 1
    UNDECIDED = 2


class Remedy(IntEnum):
    RAISE_TIMEOUT = 1
    RAISE_MAX_MEMORY = 2
    BIND_LETTER = 3
    SET_LAST = 4
    SET_PILES = 6


class Listing(IntEnum):
    NIM_VALUES = 0
    OUTCOMES = 1


class Field(IntEnum):
    PREPERIOD = 0
    PERIOD = 1
    APERIODIC = 2
    FORMULA = 3
    COUNTEREXAMPLE = 6
    CHECKED_TO = 7
    REASON = 8
    UNCHECKED = 9
    CONJECTURE = 18
    AGREEING = 19


class Rows(ctypes.Structure):
    _fields_ = (
        ("subject", c_int),
        ("rows", c_size_t),
        ("lengths", c_void_p),
        ("numbers", c_void_p),
        ("results", c_void_p),
        ("names", ctypes.POINTER(c_char_p)),
        ("name_count", c_size_t),
    )


AS_AMOUNT = 0
HAS_NIM_VALUES = 2
KEEP_WHOLE = 0
SIZE_MAX = c_size_t(-1).value

# Each name's result, and then its arguments.
_SIGNATURES: dict[str, tuple[type | None, ...]] = {
    "version": (c_char_p,),
    "number_new": (c_void_p,),
    "number_free": (None, c_void_p),
    "number_read": (c_bool, c_void_p, c_char_p, c_int),
    "number_write": (c_size_t, c_void_p, c_int, c_char_p, c_size_t),
    "context_new": (c_void_p,),
    "context_free": (None, c_void_p),
    "set_timeout": (None, c_void_p, c_double),
    "set_max_memory": (None, c_void_p, c_size_t),
    "set_progress": (None, c_void_p, c_void_p, c_void_p),
    "error": (c_char_p, c_void_p, c_void_p),
    "error_remedy": (c_int, c_void_p),
    "bind": (c_int, c_void_p, c_char_p, c_void_p),
    "bind_list": (c_int, c_void_p, c_char_p, c_void_p, c_size_t),
    "game_new": (c_int, c_void_p, c_char_p, c_int, c_void_p),
    "game_free": (None, c_void_p),
    "game_set_piles": (c_int, c_void_p, c_size_t),
    "game_trait": (c_uint64, c_void_p, c_int),
    "position_new": (c_int, c_void_p, c_int, c_void_p),
    "position_free": (None, c_void_p),
    "position_add": (c_int, c_void_p, c_void_p),
    "position_set_last": (c_int, c_void_p, c_void_p),
    "move_form_of": (c_int, c_void_p),
    "move_leaves": (c_bool, c_void_p, c_size_t, c_void_p),
    "move_pile": (c_size_t, c_void_p),
    "move_take": (c_void_p, c_void_p),
    "move_split": (c_void_p, c_void_p),
    "solve": (c_int, c_void_p, c_void_p),
    "next_move": (c_int, c_void_p, c_void_p),
    "explain": (c_int, c_void_p, c_void_p),
    "values": (c_int, c_void_p, c_int, c_void_p, c_size_t, c_void_p),
    "count": (c_int, c_void_p, c_void_p, c_void_p, c_void_p),
    "analyze": (c_int, c_void_p, c_int, c_bool, c_void_p),
    "verify": (c_int, c_void_p, c_char_p, c_void_p, c_void_p),
    "guess": (c_int, c_void_p, c_void_p, c_void_p),
    "report_get": (c_char_p, c_void_p, c_int),
    "report_verdict": (c_int, c_void_p),
    "report_free": (None, c_void_p),
}


def _load() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(Path(__file__).with_name("libtakeaway-python.so")))
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(loaded, f"takeaway_{name}")
        function.restype = result
        function.argtypes = arguments
    return loaded


library = _load()


def free_after(holder: object, free: Callable[..., None], *arguments: object) -> None:
    """Calls `free` once the holder is gone; but not at exit, when other code may yet use it."""
    finalizer: Any = weakref.finalize(holder, free, *arguments)
    finalizer.atexit = False
