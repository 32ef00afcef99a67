from ._numbers import to_decimal


def _show(value: object) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_show, value))}{',' if len(value) == 1 else ''})"
    return to_decimal(value) if type(value) is int else repr(value)


class Record:
    """The base of a dataclass with `repr=False`. It prints as others do, but with integers of any length,
    and without a field whose default is None while it is None."""

    def __repr__(self) -> str:
        fields = (
            f"{name}={_show(value)}"
            for name, value in vars(self).items()
            if value is not None or getattr(type(self), name, 0) is not None
        )
        return f"{type(self).__qualname__}({', '.join(fields)})"
