"""What the engine takes from `typing` at run time. MicroPython has no such module."""

TYPE_CHECKING = False
Any = object


def TypeVar(name, bound=None):  # noqa: N802
    return name


class _Generic:
    # MicroPython has no __class_getitem__, so an instance takes the subscript.
    def __getitem__(self, _):
        return object


Generic = _Generic()
