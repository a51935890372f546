"""Spelling: look, cover, write, check. With a voice, it is dictation."""

from snowman import marking
from snowman.commands import Action, Command
from snowman.levels import Activity
from snowman.modes.lesson import Lesson, Queue
from snowman.modes.names import ask_who_is_spelling
from snowman.options import Options
from snowman.record.learning import Progress
from snowman.round import Round
from snowman.screen import Screen
from snowman.selection import selected_entries, words_to_spell
from snowman.view import speech
from snowman.view.display import Messages
from snowman.view.sentences import sitting, spelling
from snowman.vocabulary.entry import Entry


class Spelling(Lesson):
    """One word follows another, and only a right first try learns it."""

    def __init__(self, options: Options, screen: Screen) -> None:
        super().__init__(options, screen)
        entries = selected_entries(options, screen)
        self.record.name = ask_who_is_spelling(self.record, screen)
        progress = Progress(self.record.history(Activity.SPELLING))
        self.queue = Queue(words_to_spell(entries), progress, options)
        needs_capitals = any(map(_begins_in_lower_case, entries))
        self._rules = options.rules._replace(needs_capitals=needs_capitals)
        self._is_dictated = False

    def opening(self) -> Messages:
        if self.voice:
            self.screen.cover()  # The window may still show the list, or a last lesson.
        goal = sitting.goal(len(self.queue.entries), starts_over=self.queue.starts_over)
        how = spelling.HOW_TO_LISTEN if self.voice else spelling.HOW_TO_LOOK
        return [spelling.greeting(self.record.name), goal, how]

    def asks_to_play_again(self) -> bool:
        return False

    def deal(self) -> Round:
        entry = self.queue.entries[0]
        if self.voice:
            self.voice.say(speech.dictation(entry))
        self._is_dictated = self._has_voice()
        # By ear, the alternatives of "there/their" cannot be told apart.
        alike = marking.spellings(entry.listed_as) if self._is_dictated else []
        others = [Entry(word, entry.clue) for word in alike if word != entry.word]
        current = Round(entry, self._rules, word_list=others)
        current.is_covered = self._is_dictated
        return current

    def carry_out(self, command: Command, current: Round) -> Command:
        went_unheard = self._is_dictated and not self._has_voice()
        if went_unheard and not current.is_right(command.text):  # That is no slip.
            self._is_dictated = current.is_covered = False
            return Command(Action.COVER)
        if command.action is Action.COVER:
            self.screen.cover()
        return super().carry_out(command, current)

    def finish(self, played: Round) -> Messages:
        # In dictation nothing else would hide "accident" while "accidentally" is asked.
        word, to_come = played.entry.key, (entry.key for entry in self.queue.entries)
        if self._has_voice() and any(word in key or key in word for key in to_come):
            self.screen.cover()
        return [self.learned_so_far(played)]

    def _has_voice(self) -> bool:
        return self.voice is not None and self.voice.works()


def _begins_in_lower_case(entry: Entry) -> bool:
    return next(filter(str.isalpha, entry.word)).islower()
