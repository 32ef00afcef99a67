class BadInput(ValueError):
    """The question is malformed, has no meaning, or is past a stated limit.

    `offset` is the place in the rule or claim at which the fault lies, or None.
    """

    def __init__(self, message: str, offset: int | None = None) -> None:
        super().__init__(message)
        self.offset = offset


class Undecided(Exception):
    """No proof was found within the limits, or none is to be had."""
