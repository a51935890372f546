"""The names that people give to columns, in the languages that schools teach."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from snowman.letters import folded_letters
from snowman.wordfile.language_names import LANGUAGE_NAMES, NAMES_BY_LANGUAGE
from snowman.wordfile.rows import MOST_COLUMNS

MOST_ROWS_ABOVE = 30  # How far down a header may be.


class Role(Enum):
    """What a column's name says that it holds. In "Word class", the first wins."""

    EXTRA = auto()  # Neither words nor clues.
    READING = auto()  # The word in another script. Played if there is no other.
    EXAMPLE = auto()  # A clue, if there is no better.
    CLUE = auto()
    WORD = auto()
    SIDE = auto()  # One of a pair, such as Front or Country: the word or the clue.
    LANGUAGE = auto()


# Without accents or plurals. Words and clues have the likeliest name first.
_NAMES = {
    Role.WORD: """word term vocabulary vocab spelling phrase entry keyword headword
        lemma expression idiom wort worter vokabel vokabeln begriff mot terme
        vocabulaire palabra termino vocabulario parola parole termine palavra termo
        woord ord slowo slowko sana kelime слово слова термин λεξη 単語 单词 單詞 词语
        단어 كلمة الكلمة מילה शब्द kanji hanzi""",
    Role.CLUE: """clue hint definition meaning description translation def gloss mean
        explanation synonym bedeutung ubersetzung erklarung hinweis sens signification
        traduction indice significado definicion traduccion pista significato
        defi defn trans arti terjemahan definitie significat vyznam preklad jelentes
        nghia tarjima ความหมาย คำแปล переклад
        definizione traduzione definicao traducao dica betekenis vertaling betydelse
        oversattning znaczenie tlumaczenie anlam перевод значение определение 意味
        意思 释义 翻译 中文释义 뜻 의미 معنى المعنى अर्थ""",
    Role.EXAMPLE: """example ex sentence context usage dictation beispiel satz
        beispielsatz exemple ejemplo esempio exemplo frase пример 例文 例句 예문""",
    Role.SIDE: """answer question front back prompt response source target frage antwort
        name item country capital state city animal sound element symbol opposite
        antonym singular plural infinitive past present tense planet fruit color colour
        fact key value""",
    Role.EXTRA: """id no nr num number index rank count frequency freq pos speech class
        type kind gender article level grade year week unit lesson chapter module
        list set group batch deck tag category topic theme subject difficulty note
        comment date page score mark status audio image picture url link ipa
        pronunciation phonetic transcription syllable reading
        length language lang origin guid unnamed look say cover write check try draw
        wortart artikel lektion kategorie genre categorie niveau categoria
        nivel tipo pronuncia pronunciacion prononciation aussprache fonetica""",
    Role.READING: """pinyin romaji furigana romanization transliteration transliterasi
        transliteracao""",
    Role.LANGUAGE: LANGUAGE_NAMES,
}
_FILLERS = "key new my our the this what it of part in and or simple short"


def _plain_words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", text)
    words = ("".join(folded_letters(word)) for word in spaced.split())
    return [word.removesuffix("s") if word[2:] else word for word in words if word]


_ROLES = {word: role for role in Role for word in _plain_words(_NAMES[role])}
_RANKS = {word: rank for rank, word in enumerate(_ROLES)}
_FILLER_WORDS = set(_plain_words(_FILLERS))
_IN_ENGLISH = {
    name: names[0]
    for names in map(_plain_words, NAMES_BY_LANGUAGE.splitlines())
    for name in names
}
_COUNTERPARTS = {"capital", "opposite", "antonym", "plural", "symbol", "answer"}


def role_of(name: str) -> Role | None:
    """What a column holds, going by any known word in its name."""
    roles = {_ROLES.get(word) for word in _main_words(name)}
    return next((role for role in Role if role in roles), None)


def is_label(cell: str) -> bool:
    """Whether a cell is nothing but a usual name: "Key word", not "doing word"."""
    words = _main_words(cell)
    known = all(word in _ROLES or word in _FILLER_WORDS for word in words)
    return cell == "#" or (known and role_of(cell) is not None)


def label_role(cell: str) -> Role | None:
    """The role of a cell that is nothing but a usual name. Any other has none."""
    return role_of(cell) if is_label(cell) else None


def names_words(cell: str) -> bool:
    """Whether a cell is a usual name for a column of words."""
    return label_role(cell) is Role.WORD


def names_a_language(cell: str) -> bool:
    """Whether a cell is the name of a language, and not a code such as "it"."""
    return len(cell) > 3 and label_role(cell) is Role.LANGUAGE


def names_a_counterpart(name: str) -> bool:
    """Whether a column such as "Capitals" only makes sense beside another."""
    return bool(_COUNTERPARTS.intersection(_main_words(name)))


def is_named_header(cells: Sequence[str]) -> bool:
    """Whether a row is a header by its names alone: "Word,Clue", "French,English"."""
    filled = [cell.strip(' "') for cell in cells[:MOST_COLUMNS] if cell.strip()]
    roles = [role_of(cell) for cell in filled if is_label(cell)]
    if translates_a_language(filled):
        return False
    if names_word_and_clue(filled) or roles.count(Role.LANGUAGE) > 1:
        return True
    is_telling = {Role.WORD, Role.CLUE, Role.LANGUAGE} & set(roles)
    are_capitalized = all(cell[:1].isupper() for cell in filled)
    stands_out = Role.SIDE in roles and are_capitalized and len(set(filled)) > 1
    return len(roles) > max(1, len(filled) / 2) and bool(is_telling or stands_out)


def translates_a_language(cells: Sequence[str]) -> bool:
    """Whether two cells name one language, as the entry "français, French" does."""
    if len(cells) != 2:
        return False
    first, second = (" ".join(_main_words(cell)) for cell in cells)
    return first != second and _IN_ENGLISH.get(first) == _IN_ENGLISH.get(second, "")


def names_word_and_clue(cells: Sequence[str]) -> bool:
    """Whether a row has a name for the words, and another for their clues."""
    roles = set(map(label_role, cells[:MOST_COLUMNS]))
    return Role.CLUE in roles and bool(roles & {Role.WORD, Role.SIDE})


def is_lone_header(cells: Sequence[str]) -> bool:
    """Whether a row is a header even with nothing under it, and no row of words."""
    roles = set(map(label_role, cells[:MOST_COLUMNS]))
    are_capitalized = all(cell.strip(' "')[:1].isupper() for cell in cells)
    if len(cells) == 2 and are_capitalized:
        return None not in roles and is_named_header(cells)
    is_telling = Role.CLUE in roles or are_capitalized
    return Role.WORD in roles and None not in roles and is_telling


def has_names(cells: Sequence[str], wanted: Sequence[str]) -> bool:
    """Whether --columns gives names, and not just numbers, and a row has them all."""
    names = {name.casefold() for name in wanted if not name.isdecimal()}
    return bool(names) and names.issubset(map(str.casefold, cells))


def rank_of(name: str) -> tuple[bool, int, int]:
    """Where a name stands among those of its role. The likeliest is lowest."""
    words, role = _main_words(name), role_of(name)
    ranks = [_RANKS[word] for word in words if (word, role) in _ROLES.items()]
    return not is_label(name), min(ranks, default=0), len(words)


def _main_words(name: str) -> list[str]:
    """A name such as "Word (English)" or "Word / phrase" goes by its first part."""
    return _plain_words(re.split("[(/]", name[:80])[0])
