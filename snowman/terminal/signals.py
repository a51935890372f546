"""Signals such as Ctrl-Z, turned into an exception for a while."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Signalled(Exception):  # noqa: N818 (it is no error)
    """A signal arrived."""

    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def raising_on(*names: str) -> Iterator[None]:
    """Raise Signalled for these signals: those that exist here, and are not taken."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    free = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]

    def interrupt(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        raise Signalled(number)

    try:
        with suppress(ValueError):  # Python allows handlers in the main thread alone.
            for number in free:
                signal.signal(number, interrupt)
        yield
    finally:
        with suppress(ValueError):
            for number in free:
                signal.signal(number, signal.SIG_DFL)
