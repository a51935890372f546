"""The ordinary game: a pool of words, shuffled again each time it is used up."""

from snowman.modes.list_notes import show_how_it_was_read
from snowman.modes.mode import Mode
from snowman.modes.selection import selected_entries
from snowman.options import Options
from snowman.record import rounds
from snowman.record.player import PlayerRecord
from snowman.round import Round
from snowman.screen import Screen
from snowman.terminal.keyboard import has_keyboard
from snowman.view.display import Messages
from snowman.view.messages import story
from snowman.vocabulary.dice import new_dice, roll
from snowman.vocabulary.entry import Entry

_CROWNS_BEFORE_HARD = 3


class Classic(Mode):
    """A sitting that goes on for as long as the player likes."""

    def __init__(self, options: Options, screen: Screen, record: PlayerRecord) -> None:
        super().__init__(options, screen, record)
        self.has_menu = not (options.words or options.grade) and has_keyboard()
        self._history: list[str] = []
        if options.seed is None:
            self._history += self.record.recall(rounds.words_played(options.player))
        self._deck = self._new_deck()
        self._easy_crowns = 0

    def show_menu(self) -> bool:
        from snowman.modes.menu import ask_for_other_words  # The game starts sooner.

        if chosen := ask_for_other_words(self.options, self.screen):
            self.options = chosen
            self._deck = self._new_deck()
        return chosen is not None

    def deal(self) -> None:
        entry = self._deck.draw()
        if self.has_menu:
            self._history.append(entry.key)  # The next deck may have this word too.
        self.current = Round(entry, self.options.rules, self.options.seed)

    def finish(self) -> Messages:
        ending, played = super().finish(), self.current
        if (
            played.score.is_flawless
            and played.rules.level == "easy"
            and played.entry.theme
        ):
            self._easy_crowns += 1
            if self._easy_crowns == _CROWNS_BEFORE_HARD:
                ending.append(story.try_hard(has_menu=self.has_menu))
        return ending

    def goodbye_messages(self) -> Messages:
        return super().goodbye_messages() + story.summary(self.story)

    def interrupted_messages(self) -> Messages:
        return super().interrupted_messages() + story.summary(self.story)

    def _new_deck(self) -> "Deck":
        selection = selected_entries(self.options)
        show_how_it_was_read(selection.word_list, self.options, self.screen)
        return Deck(selection.entries, self._history, self.options.seed)


class Deck:
    """A pool that deals every word before any repeats, and none twice running."""

    def __init__(
        self, entries: list[Entry], history: list[str], seed: str | None
    ) -> None:
        """Carry on from a history: the keys of the words played, in order."""
        self._entries = entries
        self._dice = new_dice(seed)
        self._previous = ""
        keys = [entry.key for entry in entries]
        pool = set(keys)
        drawn: set[str] = set()
        for key in history:
            if key in pool:
                self._previous = key
                drawn.add(key)
                if len(drawn) == len(pool):
                    drawn.clear()
        cards = zip(entries, keys, strict=True)
        self._undrawn = [entry for entry, key in cards if key not in drawn]

    def draw(self) -> Entry:
        """The next word."""
        cards = self._undrawn = self._undrawn or list(self._entries)
        index = roll(self._dice, len(cards))
        while cards[index].key == self._previous and len(cards) > 1:
            index = roll(self._dice, len(cards))
        cards[index], cards[-1] = cards[-1], cards[index]  # The end is quick to take.
        entry = cards.pop()
        self._previous = entry.key
        return entry
