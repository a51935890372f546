"""Stamps, which put rounds in order across computers whose clocks may be wrong.

Stamps sort as text. Most are just a time and a tag that breaks ties. But a round must
come after all that its record holds. So while the clock is behind the record's last
stamp, a new one keeps that stamp's time in front of its own:

    "2035 tag"              from a computer with a wrong clock
    "2035/Monday tag"       from two others that have synced with it, whose rounds
    "2035/Tuesday tag"      are still in the order of their times
"""

import os
import re
import sqlite3
from datetime import datetime
from itertools import takewhile

from snowman.record import clock

_A_SECOND = 1_000_000  # A time is in microseconds since 1970.
_A_TIME = r"[0-9]{18}"


def new_uid() -> str:
    """A name for a round or a paper, which no other on any computer has."""
    return os.urandom(16).hex()


def next_stamp(database: sqlite3.Connection) -> str:
    """A stamp for now, which comes after those of all the record's rounds."""
    # ":" follows the digits, so this passes over a stamp that no game wrote.
    query = "SELECT max(stamp) FROM rounds WHERE stamp < ':'"
    [last] = database.execute(query).fetchone()
    return stamp_after(last or "", clock.now(), new_uid())


def stamp_for_a_change(database: sqlite3.Connection) -> str:
    """A stamp for now, which wins over each earlier renaming and mending too."""
    query = """SELECT max(stamp) FROM (
        SELECT max(stamp) AS stamp FROM rounds WHERE stamp < ':'
        UNION SELECT renamed FROM rounds UNION SELECT renamed FROM papers
        UNION SELECT stamp FROM mendings
    ) WHERE stamp < ':'"""
    [last] = database.execute(query).fetchone()
    return stamp_after(last or "", clock.now(), new_uid())


def time_in(stamp: str) -> int:
    """When a stamp was made by its own computer's clock, or 0 for an empty one."""
    times = re.findall(_A_TIME, stamp)
    return int(times[-1]) if times else 0


def stamp_after(last: str, time: datetime, uid: str) -> str:
    """A stamp for a time, which sorts after another stamp whatever that time is."""
    now = max(round(time.timestamp() * _A_SECOND), 0)
    earlier_times = map(int, re.findall(_A_TIME, last))
    times = list(takewhile(lambda each: each >= now, earlier_times))
    if times and times[-1] - now < _A_SECOND:
        times[-1] += 1  # The clock has hardly moved, and the stamp need not grow.
    else:
        times.append(now)
    return "/".join(f"{each:018}" for each in times) + f" {uid[:8]}"
