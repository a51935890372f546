"""When each word comes back for review. Nothing is stored: the rounds tell it all."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

_DAYS_BETWEEN_REVIEWS = (1, 7, 28)


class Booking(NamedTuple):
    """A word's next review."""

    made_on: date
    reviews_passed: int = 0  # Since it was learned, or last missed.
    is_after_a_miss: bool = False

    def days_overdue(self, day: date) -> int:
        """How long the word has been due. It is negative until then."""
        return (day - self.made_on).days - _DAYS_BETWEEN_REVIEWS[self.reviews_passed]

    def is_due(self, day: date) -> bool:
        # A day to come was a wrong clock's, and must not put the word away for years.
        return self.days_overdue(day) >= 0 or self.made_on > day


class Schedule:
    """One child's reviews, past and to come. It knows each word by its key."""

    def __init__(self) -> None:
        self.remembered: set[str] = set()  # Their latest review was right.
        self._reviewed: set[str] = set()
        self._bookings: dict[str, Booking] = {}

    def add_learning(self, key: str, day: date) -> None:
        """Take in that a word was learned, for the first time or after a slip."""
        was_missed = key in self._bookings and self._bookings[key].is_after_a_miss
        self._bookings[key] = Booking(day, is_after_a_miss=was_missed)

    def add_miss(self, key: str, day: date) -> None:
        """Take in that a word was missed in a test or a review."""
        self._bookings[key] = Booking(day, is_after_a_miss=True)

    def add_review(self, key: str, day: date, *, is_slip: bool) -> None:
        """Take in a review. One that was not due, on another computer, is no step."""
        self._reviewed.add(key)
        if is_slip:
            self.remembered.discard(key)
            self.add_miss(key, day)
            return
        self.remembered.add(key)
        if key in self._bookings and self._bookings[key].is_due(day):
            passed = self._bookings.pop(key).reviews_passed + 1
            if passed < len(_DAYS_BETWEEN_REVIEWS):
                self._bookings[key] = Booking(day, passed)

    def due(self, keys: Iterable[str], day: date) -> list[str]:
        """The words that are due: the missed, the unreviewed, the longest overdue."""

        def urgency(key: str) -> tuple[bool, bool, int]:
            booking = self._bookings[key]
            is_new = key not in self._reviewed
            return booking.is_after_a_miss, is_new, booking.days_overdue(day)

        booked = (key for key in keys if key in self._bookings)
        due = [key for key in booked if self._bookings[key].is_due(day)]
        return sorted(due, key=urgency, reverse=True)
