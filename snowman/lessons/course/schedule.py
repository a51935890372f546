"""When each word comes back for review. Nothing is stored: the rounds tell it all."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

_DAYS_BETWEEN_REVIEWS = (1, 7, 28)
_REVIEWS_TO_REMEMBER = 2  # The second is the one after a week.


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
        self.remembered: set[str] = set()  # Right a week later, and not missed since.
        self.bookings: dict[str, Booking] = {}

    def add_learning(self, key: str, day: date) -> None:
        """Take in that a word was learned, for the first time or after a slip."""
        was_missed = key in self.bookings and self.bookings[key].is_after_a_miss
        self.bookings[key] = Booking(day, is_after_a_miss=was_missed)

    def add_miss(self, key: str, day: date) -> None:
        """Take in that a word was missed after it had been learned, or in a test."""
        self.remembered.discard(key)
        self.bookings[key] = Booking(day, is_after_a_miss=True)

    def add_review(self, key: str, day: date, *, is_slip: bool) -> None:
        """Take in a review. One that was not due, on another computer, is no step."""
        if is_slip:
            self.add_miss(key, day)
        elif key in self.bookings and self.bookings[key].is_due(day):
            passed = self.bookings.pop(key).reviews_passed + 1
            if passed >= _REVIEWS_TO_REMEMBER:
                self.remembered.add(key)
            if passed < len(_DAYS_BETWEEN_REVIEWS):
                self.bookings[key] = Booking(day, passed)

    def due(self, keys: Iterable[str], day: date) -> list[str]:
        """The words that are due: the missed ones first, then the longest overdue."""

        def urgency(key: str) -> tuple[bool, int]:
            booking = self.bookings[key]
            return booking.is_after_a_miss, booking.days_overdue(day)

        booked = (key for key in keys if key in self.bookings)
        due = [key for key in booked if self.bookings[key].is_due(day)]
        return sorted(due, key=urgency, reverse=True)
