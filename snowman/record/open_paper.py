"""The paper that a child is writing. No fault in the record may cost her an answer."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from snowman.record import clock, saving
from snowman.record.database import reading, writing
from snowman.record.labels import fingerprint
from snowman.record.location import RecordError
from snowman.record.papers import Answer, Paper, papers_where, saved_answers
from snowman.record.player import PlayerRecord
from snowman.record.rounds import SIGNS_OF_AN_ODD_ROW, Activity
from snowman.record.schema import VERSION, Row, insertion
from snowman.record.stamps import new_uid, next_stamp
from snowman.round import Round
from snowman.vocabulary.entry import word_key

_UNKNOWN = -1  # No paper has this revision, so its answers are read again.
_MENDED_TO_THESE_WORDS = """player = :player AND day = :day AND finished
    AND uid IN (SELECT uid FROM mendings WHERE fingerprint = :fingerprint)"""


class _ErasedError(RecordError):
    """The paper was erased while the child was writing it."""


class OpenPaper:
    """Today's paper on some words. A change that cannot be saved is tried again."""

    def __init__(self, record: PlayerRecord, title: str, words: list[str]) -> None:
        """Go on with the paper that was begun today, or else begin one."""
        self._record = record
        today = clock.today()  # The date stays, if the test runs past midnight.
        self.paper = Paper("", record.name, today, title, fingerprint(words), words, {})
        self._revision = 0  # That of the saved paper, when this window last read it.
        self._unsaved: dict[str, Row] = {}  # By each word's key.
        self._taken_back: list[str] = []  # The uids of answers still to be deleted.
        self._last_answer: Row | None = None
        self._has_warned = False
        for found in record.recall(self._saved_today()):
            self.paper, self._revision = found

    @property
    def is_saved(self) -> bool:
        """Whether the record holds the paper as it stands."""
        return self._record.in_use and not (self._unsaved or self._taken_back)

    @property
    def was_erased(self) -> bool:
        """Whether --forget or a sync has erased the paper since it was opened."""
        if self.paper.uid and self._record.in_use:
            with suppress(RecordError), reading() as database:
                query = "SELECT * FROM papers WHERE uid = ?"
                return not database.execute(query, [self.paper.uid]).fetchone()
        return False

    @property
    def can_take_back(self) -> bool:
        """Whether an answer has been given here, and not yet taken back."""
        return self._last_answer is not None

    def answer(self, played: Round, written: str) -> None:
        """Add the answer of a round that is over, and save it."""
        row = saving.row_for(self.paper.name, played, Activity.TEST, self.paper.day)
        self._last_answer = self._unsaved[played.entry.key] = row
        row["written"] = written
        self.paper = self.paper._replace(is_on_a_lesson=bool(played.entry.lesson))
        self.paper.answers[played.entry.key] = Answer(played.game.won, written)
        self.save()

    def take_back(self) -> None:
        """Remove the last answer that was given here, if it `can_take_back`."""
        row, self._last_answer = self._last_answer, None
        if row is None:
            return
        self._revision = _UNKNOWN  # Another window may have answered that word first.
        key = word_key(row["word"])
        self.paper.answers.pop(key, None)
        if not self._unsaved.pop(key, None):
            self._taken_back.append(row["uid"])
        self.save()

    def save(self) -> None:
        """Save every change that is still unsaved, or none of them."""
        if self.is_saved or not self._record.in_use:
            return
        try:
            with writing() as database:
                paper, revision = self._write(database)
                database.commit()
        except _ErasedError:
            pass  # No warning would be true of it. The test tells her, by `was_erased`.
        except RecordError as error:
            if not self._has_warned:
                self._record.warn(f"{error}; it will be tried again")
            self._has_warned = True
        else:
            self.paper, self._revision = paper, revision
            self._unsaved, self._taken_back = {}, []

    def _saved_today(self) -> Iterator[tuple[Paper, int]]:
        """Today's paper and its revision. A finished one has its marks as mended."""
        with reading() as database:
            paper, revision = self._as_saved(database)
            which = "uid = :uid" if paper.is_finished else _MENDED_TO_THESE_WORDS
            found, _ = papers_where(which, self._paper_row(paper), database)
            mended = [each for each in found if each.before_mending]
            yield (mended[0] if mended else paper), revision

    def _as_saved(self, database: sqlite3.Connection) -> tuple[Paper, int]:
        """The paper and its revision, with what another window may have saved."""
        paper = self.paper
        which = "player = :player AND day = :day AND fingerprint = :fingerprint"
        query = f"""SELECT uid, name, revision FROM papers
            WHERE {"uid = :uid" if paper.uid else which}
            ORDER BY finished DESC, stamp"""
        if found := database.execute(query, self._paper_row(paper)).fetchone():
            uid, name, revision = found
            if (uid, revision) == (paper.uid, self._revision):
                return paper._replace(name=name), revision
            try:
                answers = saved_answers(database, uid)
            except SIGNS_OF_AN_ODD_ROW as error:
                raise RecordError("this paper makes no sense in the record") from error
            return paper._replace(uid=uid, name=name, answers=answers), revision
        if paper.uid:
            raise _ErasedError
        return paper, 0

    def _write(self, database: sqlite3.Connection) -> tuple[Paper, int]:
        """Write the changes, and return the paper and its revision after them."""
        for uid in self._taken_back:
            # A sync may have copied the paper as finished. That copy must not win.
            database.execute(
                """INSERT OR IGNORE INTO reopened SELECT revised FROM papers
                WHERE finished AND uid = (SELECT paper FROM rounds WHERE uid = ?)""",
                [uid],
            )
            database.execute("DELETE FROM rounds WHERE uid = ?", [uid])
        paper, revision = self._as_saved(database)
        paper = paper._replace(uid=paper.uid or new_uid())
        # If the answers were read again, another window may have added to them.
        was_read_again = paper.answers is not self.paper.answers
        stamp = next_stamp(database)
        owner = {"paper": paper.uid, "player": paper.player, "name": paper.name}
        for key, row in self._unsaved.items():
            if not (was_read_again and key in paper.answers):  # The first counts.
                saving.write_round(database, row | owner)
                paper.answers[key] = self.paper.answers[key]
        if not database.total_changes:
            return paper, revision  # It must keep the time at which it was finished.
        revision += len(self._unsaved) + len(self._taken_back)
        state = {"finished": paper.is_finished, "revision": revision, "revised": stamp}
        row = {**self._paper_row(paper), **state, "stamp": stamp}
        row["words"] = "\n".join(paper.words)
        changes = ", ".join(f"{column} = :{column}" for column in [*state, "words"])
        update = f"ON CONFLICT (uid) DO UPDATE SET {changes}"
        database.execute(f"{insertion('papers', row)} {update}", row)
        return paper, revision

    @staticmethod
    def _paper_row(paper: Paper) -> Row:
        return {
            "uid": paper.uid,
            "player": paper.player,
            "name": paper.name,
            "day": paper.day.isoformat(),
            "title": paper.title,
            "fingerprint": paper.fingerprint,
            "is_on_a_lesson": paper.is_on_a_lesson,
            "from_version": VERSION,
        }
