"""How spelling lists write several words as one entry: make(ing), sportif, -ive.

The list reader only keeps such an entry whole. `alternatives` works out its words.
"""

import re

from snowman.text import DASH
from snowman.vocabulary.entry import LONGEST_WORD

LETTERS = rf"[^\W\d_]{{1,{LONGEST_WORD}}}"
_ENDING = rf"{DASH}{LETTERS}(?![\w'\u2019-])"
_UMLAUT_ENDING = rf"{DASH}?¨{DASH}?(?:{LETTERS})?(?!\w)"  # Buch, ¨-er
_MORE_ENDINGS = rf"(?:[,;/] ?{DASH}?{LETTERS})*"
_DASHED_BRACKET = rf"\({_ENDING}{_MORE_ENDINGS}\)"  # (-ped, -ment)
_JOINED_BRACKET = rf"(?<=\w)\({LETTERS}{_MORE_ENDINGS}\)"  # leaf(ves)
_OPENING_BRACKET = rf"\({LETTERS}{_MORE_ENDINGS}\)(?=\w)"  # (s)he

WORD = re.compile(f"{LETTERS}(?:'{LETTERS})*")
OR = re.compile(" (?i:or|ou|o|oder) ")
SLASH = re.compile(r"(?<!\d)/")  # "1/2 cup" is one thing.
WORDS_IN_A_ROW = re.compile(
    rf"{LETTERS}(?:(?: ?/ ?|, (?=\w+(?:,|$))){LETTERS}(?![\w'\u2019-]))+"
)
REMARK = re.compile(r"(?:^| )\(([^()]*)\)(?=$|[ ,;/.!?])")
# The ", -ive" of "sportif, -ive". Neither its comma nor its dash separates anything.
COMMA_AND_ENDING = re.compile(rf"(?<=[\w)]), (?:{_ENDING}|{_UMLAUT_ENDING})(?! \w)")
# Something that starts as an ending does, and is no plain one: "der Baum, -¨e".
ODD_ENDING = re.compile(rf"[,;] (?!{_ENDING})((?:{DASH}|¨)[^,;]*)")
# A bracket ends its word, or only a plural follows a long one: "acteur(trice)s".
STEM_AND_ENDINGS = re.compile(
    rf"({LETTERS})\((-?{LETTERS}(?:\|-?{LETTERS})*)\)(?:(?!\w)|(?<=\w\w\w\))(?=s\b))"
)

_BRACKET = re.compile(r"\(-?([^()]*?)-?\)")
_BRACKETED_LETTERS = re.compile(
    rf"(?<=\w) ?{_DASHED_BRACKET}|{_JOINED_BRACKET}|{_OPENING_BRACKET}"
)
# "un/happy" has a prefix, but "un/unos" and "mis/mise" do not.
_SLASHED_PREFIX = re.compile(r"(?i)^(un|re|dis|mis|pre)/(?=\w{4,}$)(?!un|mis)")
_SLASHED_S_AND_Z = re.compile(r"(?<=[iy])(s/z|z/s)(?=e|ing|ation)")  # realis/ze
# dance -ed -ing, or jump + ed, but not salt + pepper
_SPACED_ENDINGS = re.compile(
    rf"({LETTERS})((?:,? {_ENDING}| ?\+ ?(?:e?[sd]|ing|er|est|ly|ful|ness|ment))+)"
)
# étudiant·e, fatigué-e or Lehrer*in, but not check-in
_MARKED_FEMININE = re.compile(
    r"(?:(?<=\w\w\w)|(?<=un))(?:[-·.](?:[nv]?e|euse|trice|i?ère|ive)|·(?:[lst]e|rice)"
    r"|[*_:·]in(?:nen)?)(?:[-·.]?s)?(?![\w'\u2019-])"
)
_LOOSE_ENDINGS = re.compile(rf"(?<=\w\w)(?:(?:, | ?/ ?){_ENDING})+")
_ENDS_IN_ENDINGS = re.compile(rf"{_DASHED_BRACKET}$")
_DASHED_ENDINGS = re.compile(f"{COMMA_AND_ENDING.pattern}| ?{_DASHED_BRACKET}")
_ADDITIONS = re.compile(
    "|".join(
        [
            _DASHED_ENDINGS.pattern,
            _JOINED_BRACKET,
            _OPENING_BRACKET,
            rf"(?<=[^\W\d])/{DASH}?{LETTERS}",  # busy/business and acteur/-trice
            rf"(?<=\w){OR.pattern}{LETTERS}$",  # grey or gray
        ]
    )
)


def without_endings(text: str) -> str:
    """The text less each ending that starts with a dash: "equip (-ped)" is "equip"."""
    return _DASHED_ENDINGS.sub("", text)


def without_shorthand(text: str) -> str:
    """The first word that the text stands for: "busy" for "busy/business"."""
    return _ADDITIONS.sub("", text)


def is_shorthand(text: str) -> bool:
    """Whether the text is one word with its endings or its alternatives."""
    first_word = without_shorthand(text)
    return first_word != text and " " not in first_word


def ends_in_endings(text: str) -> bool:
    """Whether the text ends in a bracket of dashed endings: "equip (-ped, -ment)"."""
    return bool(_ENDS_IN_ENDINGS.search(text))


def with_tidy_brackets(text: str) -> str:
    """The text with its shorthand in one form: "equip(-ped|-ment)", "ami(-es)"."""
    if spaced := _SPACED_ENDINGS.fullmatch(text):
        text = f"{spaced[1]}(-{', '.join(re.findall(LETTERS, spaced[2]))})"
    text = _MARKED_FEMININE.sub(lambda end: f"(-{_letters_of(end[0])})", text)
    text = _SLASHED_S_AND_Z.sub(r"(\1)", _SLASHED_PREFIX.sub(r"(\1)", text))
    return _BRACKETED_LETTERS.sub(_in_one_bracket, text.replace(")(", ""))


def with_endings_in_brackets(text: str) -> str:
    """The text with "sportif, -ive" as "sportif(-ive)", and so too after a slash."""
    return _LOOSE_ENDINGS.sub(_in_one_bracket, text)


def without_odd_endings(text: str) -> str:
    """The text less each ending that is more than letters: "der Baum, -¨e"."""
    return ODD_ENDING.sub("", text)


def without_brackets(word: str) -> str:
    """A word less its brackets and what is in them: "colo(u)r" gives "color"."""
    return _BRACKET.sub("", word)


def filled_in(word: str) -> str:
    """A word with what is first in each bracket: "gr(e|a)y" gives "grey"."""
    return _BRACKET.sub(lambda bracket: bracket[1].partition("|")[0], word)


def fillings(word: str) -> list[str]:
    """The ways to read a word with brackets inside: "colo(u)r" or "gr(e|a)y"."""
    choice = re.search(r"\(([^()]*\|[^()]*)\)", word)
    if not choice:
        return [without_brackets(word), filled_in(word)]
    before, after = word[: choice.start()], word[choice.end() :]
    filled = [filled_in(before + each + after) for each in choice[1].split("|")]
    return filled if before else [without_brackets(word), *filled]  # (un|re)do


def _letters_of(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _in_one_bracket(endings: re.Match[str]) -> str:
    """Some endings as "(-ped|-ment)", each with a plain dash if any had a dash."""
    dash = "-" if re.search(DASH, endings[0]) else ""
    return f"({'|'.join(dash + each for each in re.findall(LETTERS, endings[0]))})"
