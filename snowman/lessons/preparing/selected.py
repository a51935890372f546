"""The words that the options select, as a lesson teaches them."""

import unicodedata
from typing import TYPE_CHECKING, NamedTuple

from snowman.lessons.preparing.which_week import (
    ask_which_group,
    ask_which_week,
    can_be_asked,
    is_open_which_week,
    must_ask_which_group,
)
from snowman.lessons.preparing.words import (
    LessonWords,
    words_to_practice,
    words_to_spell,
)
from snowman.modes.selection import Selection, selected_entries
from snowman.options import Options
from snowman.record.labels import lesson_title
from snowman.screen import Screen
from snowman.text import printable
from snowman.vocabulary.entry import Entry

if TYPE_CHECKING:
    from snowman.wordfile import WordList


class SelectedWords(NamedTuple):
    """The words of a lesson, their notes, and the title that a test on them has."""

    taught: LessonWords
    word_list: "WordList | None"  # The bundled words have none.
    title: str
    title_without_group: str  # Papers from version 4 have no group in their title.

    @property
    def words(self) -> list[Entry]:
        return self.taught.words


def selected_words(options: Options, screen: Screen) -> SelectedWords:
    """The selected entries, as the lesson teaches them. It may ask which of them."""
    selection = _as_chosen(options, screen)
    word_list = selection.word_list
    is_guessed = bool(word_list and word_list.encoding_note)
    taught = _as_taught(selection.entries, options, is_guessed=is_guessed)
    title = _title_without_group(word_list, options)
    return SelectedWords(taught, word_list, title + _group_in_a_title(word_list), title)


def _as_chosen(options: Options, screen: Screen) -> Selection:
    """The selection, once any question on its week and its group is answered."""
    selection = selected_entries(options)
    word_list = selection.word_list
    if word_list and is_open_which_week(word_list, options) and can_be_asked(options):
        week = ask_which_week(word_list.weeks, options, screen)
        selection = selected_entries(options._replace(week=week))
        word_list = selection.word_list
    if not (word_list and must_ask_which_group(word_list, options)):
        return selection
    if group := ask_which_group(word_list.groups, options, screen):
        week = (word_list.week or word_list.weeks[0]).number
        return selected_entries(options._replace(week=week, group=group))
    return selection


def _title_without_group(word_list: "WordList | None", options: Options) -> str:
    if options.words and word_list:
        name = printable(unicodedata.normalize("NFC", options.words.stem))
        return f"{name}, {word_list.week.label}" if word_list.week else name
    if options.grade and options.lesson:
        return lesson_title(options.grade, options.lesson)
    return options.theme or ""


def _group_in_a_title(word_list: "WordList | None") -> str:
    """What a title gains from a week's group, and from a chosen column's heading."""
    if word_list is None:
        return ""
    group, heading = word_list.group, printable(word_list.column_heading)
    return (f" {group}" if group else "") + (f", {heading}" if heading else "")


def _as_taught(
    entries: list[Entry], options: Options, *, is_guessed: bool
) -> LessonWords:
    if not options.asks_for_spelling:
        return words_to_practice(entries, encoding_is_guessed=is_guessed)
    is_a_report_on_scores = options.asks_for_a_report and not options.list
    is_heard = (options.test or options.aloud) and not is_a_report_on_scores
    return words_to_spell(entries, is_heard=is_heard, encoding_is_guessed=is_guessed)
