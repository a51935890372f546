"""Who has learned which words. A word is learned if its latest round was no slip."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from snowman.letters import reading_order
from snowman.record.rounds import SavedRound, player_key
from snowman.vocabulary.entry import Entry, word_key


class Progress:
    """One player's learned words and slips. Each set and dict goes by a word's key."""

    def __init__(self, rounds: Iterable[SavedRound] = ()) -> None:
        self.name = ""
        self.last_played = date.min
        self.met: set[str] = set()
        self.slipped: set[str] = set()
        self.latest_mistakes: dict[str, str] = {}
        for saved in rounds:
            self.add(saved)

    @property
    def learned(self) -> set[str]:
        return self.met - self.slipped

    def key_of(self, word: str) -> str:
        """What a word is known by here."""
        return word_key(word)

    def add(self, saved: SavedRound) -> None:
        """Take in the player's next round. A slip may be added again as it goes on."""
        self._take_in(saved, self.key_of(saved.word), is_slip=saved.score.is_slip)

    def _take_in(self, saved: SavedRound, key: str, *, is_slip: bool) -> None:
        self.name, self.last_played = saved.name, saved.day
        self.met.add(key)
        if is_slip:
            self.slipped.add(key)
        else:
            self.slipped.discard(key)
        if saved.mistakes:
            self.latest_mistakes[key] = saved.mistakes[-1]

    def has_met(self, entry: Entry) -> bool:
        return self.key_of(entry.word) in self.met

    def has_slipped_on(self, entry: Entry) -> bool:
        return self.key_of(entry.word) in self.slipped

    def to_learn(self, entries: list[Entry], *, only_slips: bool) -> list[Entry]:
        """The entries that were slipped on and, unless `only_slips`, the unmet ones."""
        return [
            entry
            for entry in entries
            if self.has_slipped_on(entry) or not (only_slips or self.has_met(entry))
        ]


class ListFigures:
    """How all the players have done with the words of one list."""

    def __init__(self, entries: list[Entry], rounds: Iterable[SavedRound]) -> None:
        self.entries = entries
        self.rounds: Counter[str] = Counter()
        self.slips: Counter[str] = Counter()
        self.mistakes: dict[str, Counter[str]] = defaultdict(Counter)
        players: dict[str, Progress] = defaultdict(Progress)
        wanted = {entry.key for entry in entries}
        for saved in rounds:
            if (key := word_key(saved.word)) in wanted:
                players[player_key(saved.name)].add(saved)
                self.rounds[key] += 1
                self.slips[key] += saved.score.is_slip
                for mistake in saved.mistakes:
                    self.mistakes[key][mistake] += 1
        self.players = [players[key] for key in sorted(players, key=reading_order)]

    def still_learning(self, entry: Entry) -> list[str]:
        """The players who have played a word, and not yet learned it."""
        return [player.name for player in self.players if entry.key in player.slipped]

    def by_trouble(self) -> list[Entry]:
        """The entries, with the most troublesome first and the unmet ones last."""
        return sorted(self.entries, key=self._trouble, reverse=True)

    def _trouble(self, entry: Entry) -> tuple[int, int, bool]:
        is_met = self.rounds[entry.key] > 0
        return len(self.still_learning(entry)), self.slips[entry.key], is_met
