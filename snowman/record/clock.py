"""The player's own clock."""

from datetime import date, datetime


def now() -> datetime:
    """The local time, with its offset from UTC."""
    try:
        return datetime.now().astimezone()
    except ValueError:  # TZ names an offset of a day or more.
        return datetime.now()


def today() -> date:
    """The local date."""
    return now().date()
