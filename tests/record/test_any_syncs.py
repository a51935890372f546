"""Seeded histories on three laptops, which may be behind one another."""

import random
import shutil
from collections import defaultdict
from datetime import datetime, timedelta, timezone
from itertools import permutations
from typing import NamedTuple

import pytest
from helpers import WEEK_1, install, run, saved

from snowman.record import database

WORDS = WEEK_1.split()
START = datetime(2027, 1, 8, tzinfo=timezone.utc)


def held():
    """The name on each round and paper of the record, by its uid."""
    query = """SELECT uid, name FROM rounds WHERE paper IS NULL
        UNION SELECT uid, name FROM papers"""
    with database.reading() as record:
        return dict(record.execute(query))


@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_three_laptops_come_to_one_record(
    at, carry, save, set_clock, exported, tmp_path, seed
):
    dice, names = random.Random(seed), ["Ana", "ana", "Ben", "Zoe", "Zoë"]
    words = save(WEEK_1)
    at("a"), install(dice.choice([1, 2, 3, 4]))
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    clocks = {"a": 0, "b": dice.choice([0, 3000]), "c": dice.choice([0, -3000])}
    ever_saved, erased = set(), set()

    for step in range(45):
        laptop, name = dice.choice("abc"), dice.choice(names)
        at(laptop)
        set_clock((START + timedelta(clocks[laptop], hours=step)).isoformat())
        answers = [dice.choice([word, "x"]) for word in WORDS[: dice.randint(1, 3)]]
        arguments, typed = dice.choice(
            [
                ([words], [dice.choice(["skip", "hint"])] * 3),
                ([words, "--spell"], ["", dice.choice(WORDS)]),
                *[([words, "--test"], answers)] * 2,
                (["--daily"], dice.choice([["hint"], ["hint"] * 26, ["skip"]])),
                (["--rename", dice.choice(names)], "y"),
                (dice.choice([["--forget"], [words, "--test", "--forget"]]), "y"),
                *[([], "")] * 3,
            ]
        )
        before = set(held())
        if arguments:
            run(*arguments, "--player", name, typed=typed)
        else:
            carry(laptop, clocks_differ=True)
        if "--forget" in arguments:
            erased |= before - set(held())
        ever_saved |= before | set(held())

    carry(dice.sample("abc", 3) + dice.sample("abc", 3), clocks_differ=True)
    reports = []
    for laptop in "abc":
        at(laptop)
        assert set(held()) == ever_saved - erased
        assert len(saved("DISTINCT uid")) == len(saved("uid"))
        stats = [run("--stats", "--player", name).stdout for name in names]
        learned = run(words, "--stats").stdout, exported(words, "--test")
        reports.append(
            [exported("--scores"), learned, [s.split("Kept")[0] for s in stats]]
        )
    assert reports[0] == reports[1] == reports[2]


class Change(NamedTuple):
    """An erasing or a renaming of a whole child, and what its laptop had of hers."""

    day: int
    name: str
    uids: set


class School:
    """What was done to whom, by a teacher who says yes to each question of a sync.

    A child keeps her initial through every renaming. Each step has a day to itself.
    """

    def __init__(self, words, at, carry):
        self.words, self.at, self.carry = words, at, carry
        self.day = self.questions = 0
        self.done_on = {}  # The day of each piece of work, by its uid.
        self.initial = {}  # That of the child who did it.
        self.may_go = set()  # The work that some erasing was meant for.
        self.changes = []
        self.known = defaultdict(set)  # The days of the changes that a record has.

    def work(self, name, kind):
        run(
            self.words,
            *kind,
            "--player",
            name,
            typed=["skip"] * 3 if kind else ["skip"],
        )
        for uid in held().keys() - self.done_on.keys():
            self.done_on[uid], self.initial[uid] = self.day, name[0]

    def change(self, laptop, name, job):
        uids = {uid for uid, owner in held().items() if owner == name}
        run(job, "--player", name, typed="y")
        self.changes.append(Change(self.day, name, uids))
        self.known[laptop].add(self.day)
        if job == "--forget" and uids:
            self.may_go |= {uid for uid, who in self.initial.items() if who == name[0]}

    def erase_a_paper(self, name):
        before = held()
        job = (self.words, "--test", "--forget", "--player", name)
        run(*job, typed="1y", keyboard=True)
        self.may_go |= before.keys() - held().keys()

    def sync(self, laptop):
        """Sync, and check that no change leaves behind what it could have reached."""
        records = {}
        for place in (laptop, "stick"):
            self.at(place)
            records[place] = held()
        arriving = [
            change
            for ahead, behind in permutations(records)
            for change in self.changes
            if change.day in self.known[ahead] - self.known[behind]
            and any(records[behind].get(uid) == change.name for uid in change.uids)
        ]
        output = self.carry(laptop, typed="yy", keyboard=True)
        self.questions += "Do the same" in output
        for change in arriving:
            hers = [uid for uid, name in held().items() if name == change.name]
            assert [uid for uid in hers if self.done_on[uid] < change.day] == []
        known = self.known[laptop] | self.known["stick"]
        self.known[laptop], self.known["stick"] = known, set(known)


@pytest.mark.parametrize("seed", range(2))
def test_erasing_and_renaming_reach_all_that_they_can_and_no_more(
    at, carry, save, set_clock, seed
):
    dice, school = random.Random(seed), School(save(WEEK_1), at, carry)
    for school.day in range(50):
        set_clock((START + timedelta(school.day)).isoformat())
        laptop = dice.choice("abc")
        at(laptop)
        initial = dice.choice("AB")
        hers = sorted(name for name in held().values() if name[0] == initial)
        name = dice.choice(hers or [initial])
        match dice.choice("wwwwwwsssserp"):
            case "w":
                school.work(name, dice.choice([[], ["--test"]]))
            case "s":
                school.sync(laptop)
            case "e":
                school.change(laptop, name, "--forget")
            case "r":
                school.change(laptop, name, f"--rename={initial}{school.day}")
            case "p":
                school.erase_a_paper(name)
    for laptop in "abcab":
        school.sync(laptop)
    final = held()
    assert school.questions
    assert school.done_on.keys() - final.keys() <= school.may_go
    assert all(name[0] == school.initial[uid] for uid, name in final.items())
    for laptop in "ac":
        at(laptop)
        assert held() == final
