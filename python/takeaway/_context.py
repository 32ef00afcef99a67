"""A context of the library's: its lifetime, its one thread at a time, its errors, and Ctrl-C."""

import ctypes
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager

from ._errors import BadInput, Undecided
from ._library import SIZE_MAX, Remedy, Status, free_after, library

_WAYS_OUT: dict[int, str] = {
    Remedy.RAISE_TIMEOUT: " (try a longer timeout)",
    Remedy.RAISE_MAX_MEMORY: " (try a higher max_memory)",
    Remedy.BIND_LETTER: " (or give the letter to Game as a keyword, as in m=5)",
    Remedy.SET_LAST: " (or start in mid-game, as in solve(10, last=1))",
    Remedy.SET_PILES: " (give that to Game, as in piles=3)",
}


def _watch_for_signals(caught: list[BaseException]) -> Generator[bool, None, None]:
    """Says whether to go on.

    Python runs a signal's handler as soon as it runs any code. In a function that could be before its `try`,
    and ctypes would drop the exception; a generator resumes within its own.
    """
    while True:
        try:
            while True:
                yield not caught
        except GeneratorExit:
            return
        except BaseException as error:
            caught.append(error)


def encode(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    if "\0" in text:
        raise BadInput("the text holds a NUL", text.index("\0"))
    return text.encode(errors="replace")


class Context:
    def __init__(self, timeout: float | None, max_memory: int) -> None:
        if (timeout is not None and not timeout >= 0) or not 0 < max_memory <= SIZE_MAX:
            raise BadInput("the timeout can't be negative, and max_memory must be a positive number of bytes")
        self._as_parameter_: int = library.takeaway_context_new()
        if not self._as_parameter_:
            raise MemoryError
        free_after(self, library.takeaway_context_free, self._as_parameter_)
        library.takeaway_set_max_memory(self, max_memory)
        self.lock = threading.RLock()
        self._timeout = timeout or 0
        self._caught: list[BaseException] = []
        watcher = _watch_for_signals(self._caught)
        next(watcher)
        self._progress = ctypes.CFUNCTYPE(ctypes.c_bool)(watcher.__next__)
        library.takeaway_set_progress(self, self._progress, None)

    @contextmanager
    def question(self) -> Iterator[None]:
        """Holds the context for one question, which has the whole timeout."""
        with self.lock:
            library.takeaway_set_timeout(self, self._timeout)
            yield

    def check(self, status: int) -> None:
        if self._caught:
            error = self._caught[0]
            self._caught.clear()
            raise error
        if status == Status.OK:
            return
        offset = ctypes.c_size_t()
        message = library.takeaway_error(self, ctypes.byref(offset)).decode(errors="replace")
        message += _WAYS_OUT.get(library.takeaway_error_remedy(self), "")
        if status == Status.BAD_INPUT:
            raise BadInput(message, None if offset.value == SIZE_MAX else offset.value)
        raise (Undecided if status == Status.UNDECIDED else MemoryError)(message)


def _release(
    free: Callable[[ctypes.c_void_p], None], pointer: ctypes.c_void_p, context: Context, owner: object
) -> None:
    with context.lock:
        free(pointer)


class Handle:
    """An object that a function makes through its last argument. Its owner is freed only after it."""

    def __init__(
        self,
        context: Context,
        owner: object,
        make: Callable[..., int],
        free: Callable[[ctypes.c_void_p], None],
        *arguments: object,
    ) -> None:
        self._as_parameter_ = ctypes.c_void_p()
        free_after(self, _release, free, self._as_parameter_, context, owner)
        context.check(make(*arguments, ctypes.byref(self._as_parameter_)))
