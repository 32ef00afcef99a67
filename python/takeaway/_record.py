from ._numbers import to_decimal


class Record:
    """The base of a dataclass with `repr=False`. It prints as others do, but with integers of any length."""

    def __repr__(self) -> str:
        fields = (
            f"{name}={to_decimal(value) if type(value) is int else repr(value)}"
            for name, value in vars(self).items()
        )
        return f"{type(self).__qualname__}({', '.join(fields)})"
