"""How the weeks of a term's list are named: "Week 3", "Lesson 7" or "Sept 14"."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from snowman.text import DASH
from snowman.wordfile.bullets import has_bullet
from snowman.wordfile.separators import split_clue


class Kind(Enum):
    """What a list calls its parts. In "Unit 2, Week 1", the first of these counts."""

    WEEK = auto()
    LESSON = auto()
    LIST = auto()
    UNIT = auto()
    CHAPTER = auto()
    DATE = auto()


class WeekName(NamedTuple):
    """The part of a heading that names a week. It never holds the subtitle."""

    kind: Kind
    number: int | None  # A date has none, and neither has "List B".
    text: str
    context: str = ""  # The "Unit 2" of "Unit 2, Week 1".


_NOUNS = {
    Kind.WEEK: "week wk woche semaine semana",
    Kind.LESSON: "lesson lektion leçon",
    Kind.LIST: "list",
    Kind.UNIT: "unit unidad",
    Kind.CHAPTER: "chapter",
}
_KINDS = {noun: kind for kind, nouns in _NOUNS.items() for noun in nouns.split()}
_NUMBER_WORDS = """one two three four five six seven eight nine ten eleven twelve
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
_NUMBERS = {word: n for n, word in enumerate(_NUMBER_WORDS.split(), start=1)}
_NOUN = "|".join(_KINDS)
# This and _DATE are slow to compile, so that is left until a list needs them.
_NOUN_AND_NUMBER = (
    rf"(?i)(?<![^\W_])(?P<noun>{_NOUN})"
    r"(?:[ _.-]{0,3}(?:#|no\.?|number)? ?0*(?P<digits>[0-9]{1,3})"
    r"(?P<part>[a-z]|[.-][0-9]{1,2})?"  # List 3b, Lesson 1.2
    rf"| (?P<word>{'|'.join(_NUMBERS)})(?!-)"
    r"| (?P<letter>(?-i:[A-H]|[IVX]{1,5}))(?! \w))(?![^\W_])"
)

_MONTHS = """january february march april may june july august september october
    november december"""
_MONTH_NAMES = [name for month in _MONTHS.split() for name in (month, month[:3])]
_MONTH = rf"(?:{'|'.join(_MONTH_NAMES)}|sept)\.?"
_DAY = "[0-9]{1,2}(?:st|nd|rd|th)?"
_TO = rf" ?(?:{DASH}|to) ?"
_ONE_DATE = (
    rf"(?:{_MONTH} ?{_DAY}|{_DAY}(?:{_TO}{_DAY})?(?: of |[ -]){_MONTH})"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}/[0-9]{1,2}(?:/[0-9]{2,4})?"
    r"|[0-9]{1,2}[.-][0-9]{1,2}[.-][0-9]{2,4}"
)
_DATE = (
    r"(?i)(?P<week>(?:week|w/[bc])\b"
    r"(?: (?:of|beginning|commencing|starting|ending))?:? )?"
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}[.,]? )?"
    rf"(?P<date>(?:{_ONE_DATE})(?:{_TO}(?:{_ONE_DATE}|{_DAY}))?)"
    r"(?:,? [0-9]{4}|-[0-9]{2})?(?!\w)"
)

_NOUN_OR_MONTH = "|".join([*_KINDS, *(month[:3] for month in _MONTHS.split())])
_BESIDE_A_NUMBER = re.compile(rf"{_NOUN_OR_MONTH}|[0-9][/.-][0-9]")
_WITHOUT_A_NUMBER = re.compile(rf"(?:{_NOUN}) ")
_DIGIT = re.compile("[0-9]")
_DECORATION = " \t#*_=~:[]-─━═–—"
_TITLE_TALK = re.compile(
    r"(?i)\b(?:spellings?|words|vocabulary|homework|list|class|year|grade|term|book"
    r"|autumn|fall|winter|spring|summer)\b"
)
_REFERS_BACK = re.compile(r"(?i)\b(?:review|revis\w+|from|see|in)\b")
_LONGEST = 200


def may_name_a_week(text: str) -> bool:
    """A quick first test, which nearly every line of a long list fails."""
    if text.isalpha():
        return False
    sign = _BESIDE_A_NUMBER if _DIGIT.search(text) else _WITHOUT_A_NUMBER
    return bool(sign.search(text[:_LONGEST].lower()))


def week_name(text: str, *, is_marked: bool = False) -> WeekName | None:
    """The week that a text is the heading of. `is_marked` says that it is a heading."""
    if not may_name_a_week(text):
        return None
    text = " ".join(text[:_LONGEST].strip(_DECORATION).split())
    found = list(re.finditer(_NOUN_AND_NUMBER, text))
    if not found or text[found[0].end() :].startswith("/"):  # Week 9/14
        return _date_name(text, is_marked)
    names = [_numbered_name(match) for match in found]
    before, after = text[: found[0].start()], text[found[0].end() :]
    if _REFERS_BACK.search(before) or not (is_marked or _is_a_heading(before, after)):
        return None
    # What follows a subtitle, as in "Unit 6: Review of Week 2", names another week.
    if len(found) > 1 and _REFERS_BACK.search(text[: found[1].start()]):
        return names[0]
    if len({name.kind for name in names}) < len(names):
        return None  # "Week 1 to Week 6", or a row of headings.
    best = min(names, key=lambda name: name.kind.value)
    return best._replace(context=names[0].text if best is not names[0] else "")


def beside_the_name(heading: str) -> list[str]:
    """What a heading has before and after the name of its week."""
    text, name = heading[:_LONGEST], week_name(heading, is_marked=True)
    lists_are_groups = name and name.kind is not Kind.LIST  # As in "Week 2 List A".

    def gap(match: re.Match[str]) -> str:
        is_a_group = lists_are_groups and match["noun"].lower() == "list"
        return match[0] if is_a_group else "\n"

    return re.sub(_DATE, "\n", re.sub(_NOUN_AND_NUMBER, gap, text)).split("\n")


def heads_weeks(cells: Sequence[str]) -> bool:
    """Whether a row names weeks that stand side by side: "Week 1,Week 2"."""
    if not may_name_a_week(" ".join(cells)):
        return False
    # A cell of many lines has its own list below its heading.
    headings = (cell for cell in cells if cell.count("\n") < 2)
    named = {cell: name for cell in headings if (name := week_name(cell))}
    names = set(named.values())
    kinds = {name.kind for name in names}
    others = sum(map(bool, cells)) - len(named)
    if len(named) > len(kinds) == 1 and not others:
        return True  # They may be one week's groups: "Week 2 Red,Week 2 Blue".
    # Two dates beside a word say when it was set and when it is due.
    most_others = len(names) - (2 if Kind.DATE in kinds else 1)
    return len(names) > len(kinds) == 1 and others <= most_others


def kind_of_column(name: str) -> Kind | None:
    """What a column counts, if its name is the likes of "Week" or "Lesson no."."""
    pattern = rf"({_NOUN})[ _]?(?:#|no\.?|number|of|beginning|commencing|starting)?:?"
    match = re.fullmatch(pattern, name.lower())
    return _KINDS[match[1]] if match else None


def _numbered_name(match: re.Match[str]) -> WeekName:
    noun = match["noun"].casefold()
    # Ignoring case also matches the Turkish dotless i, which no key has.
    kind = _KINDS.get(noun, Kind.LIST)
    if match["letter"]:
        return WeekName(kind, None, f"{noun.capitalize()} {match['letter']}")
    number = int(match["digits"] or _NUMBERS.get(match["word"].casefold(), 0))
    part = (match["part"] or "").lower()
    noun = "week" if noun == "wk" else noun
    return WeekName(kind, number, f"{noun.capitalize()} {number}{part}")


def _date_name(text: str, is_marked: bool) -> WeekName | None:
    match = re.search(_DATE, text)
    if not match:
        return None
    before, after = text[: match.start()], text[match.end() :]
    is_a_week = match["week"] and _is_a_heading(before, after)
    if not (is_marked or is_a_week or match[0] == text):
        return None
    # "February" may be a word of the test, so a month's name is cut short.
    date = re.sub(r"(?i)(sept|[a-z]{3})[a-z]*", lambda m: m[1].title(), match["date"])
    return WeekName(Kind.DATE, None, date)


def _is_a_heading(before: str, after: str) -> bool:
    """Whether the text round "Week 2" makes a heading, and not a clue or a sentence."""
    runs_on = bool(re.match(r" [a-z]+ [a-z]", after))
    if runs_on and after.endswith((".", "!", "?")):
        return False  # List 3 things that melt.
    if not before:
        return True
    word, clue = split_clue(f"{before}x")
    if runs_on or has_bullet(before) or after == "." or len(before.split()) > 8:
        return False
    if clue or before.rstrip().endswith((",", "(")):
        return bool(_TITLE_TALK.search(word)) and (" " in word or word[0].isupper())
    return before[0].isupper() or bool(_TITLE_TALK.search(before))
