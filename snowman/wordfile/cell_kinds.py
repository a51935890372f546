"""What a column holds, going by its cells."""

import re
from collections import defaultdict
from enum import Enum, auto

from snowman.letters import alphabets, folded_letters, match_key
from snowman.wordfile.bullets import without_bullet
from snowman.wordfile.rows import Row, has_letters, share, word_count

_PARTS_OF_SPEECH = """n v a vb vt vi adj adv prep pron conj det art num int interj phr
    m f mf nm nf nt pl sg masc fem neut noun verb adjective adverb preposition pronoun
    conjunction determiner article interjection numeral phrase phrasal proper modal
    idiom particle plural masculine feminine neuter nomen substantiv adjektiv nom verbe
    adjectif adverbe sustantivo verbo adjetivo adverbio sostantivo aggettivo"""
_GRAMMAR = set(_PARTS_OF_SPEECH.split())
_DIFFICULTIES = """easy medium hard beginner intermediate advanced facil medio dificil
    facile moyen difficile leicht mittel schwer"""
_RATINGS = {*_DIFFICULTIES.split(), "yes", "no", "ok"}

# w01, B2, Week 3 and a), but not 1st.
_ID = r"(?!\d+[a-z]{2}$)\S*\d\S*|\w+ \d+\w?|\(?\w[.)]"
_PRONUNCIATION = r"/.+/|(?:\S{1,2} )?\[.+\]|[^,]{0,20}[ˈˌːəɪʊʃʒʌɒɜ]\S*(?: \S+)?"
_DATA = r"(?i:https?:\S+|\S+\.(?:png|jpe?g|gif|mp3|wav)|true|false|n/a)|\S+::\S+"
_CODE = re.compile(f"{_ID}|{_PRONUNCIATION}|{_DATA}")
_HAN = re.compile("[\u4e00-\u9fff]")
_READING = re.compile(
    r"[\u3040-\u30ff ]+|.*\[[\u3040-\u30ff]+\].*"
    r"|(?i:[a-zü ]*[āáǎàēéěèīíǐìōóǒòūúǔù][\w ]{0,20})"
)


class Content(Enum):
    """The kinds of column."""

    NUMBERS = auto()  # Or dates, tick boxes and other things without letters.
    CODES = auto()  # Ids, parts of speech, pronunciations or links.
    GROUPS = auto()  # The same few values again and again, such as decks or levels.
    WORDS = auto()
    PHRASES = auto()

    @property
    def is_text(self) -> bool:
        """Whether such a column is worth playing."""
        return self in (Content.WORDS, Content.PHRASES)


def column_cells(rows: list[Row]) -> dict[int, list[str]]:
    """The cells of each column that has any, from left to right."""
    columns = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                columns[column].append(cell)
    return dict(sorted(columns.items()))


def content_of(cells: list[str]) -> Content:
    """What some cells hold. A title or two among them makes no difference."""
    if share(cells, has_letters) < 1 / 3:
        return Content.NUMBERS
    texts = [without_bullet(cell) or cell for cell in cells if has_letters(cell)]
    if len(texts) > 1 and share(texts, is_code) >= 0.75 and not _are_names(texts):
        return Content.CODES
    if len(texts) > 1 and len(set(texts)) <= len(texts) / 2:
        is_one_letter = all(len(text) == 1 and text.isascii() for text in texts)
        are_ratings = (
            share(texts, lambda text: match_key(text[:20]) in _RATINGS) >= 0.75
        )
        return Content.CODES if is_one_letter or are_ratings else Content.GROUPS
    is_mostly_words = share(texts, lambda text: word_count(text) == 1) >= 0.75
    return Content.WORDS if is_mostly_words else Content.PHRASES


def is_code(cell: str) -> bool:
    """Whether a cell is an id, a part of speech, a pronunciation or a link."""
    return len(cell) <= 200 and bool(_CODE.fullmatch(cell) or is_grammar(cell))


def are_readings(cells: list[str], words: list[str]) -> bool:
    """Whether cells give the sounds of Chinese or Japanese words, in pinyin or kana."""
    return share(words, _HAN.search) > 0.5 and share(cells, _READING.fullmatch) > 0.6


def differ_in_script(text: str, other: str) -> bool:
    """Whether two texts are written in different scripts, going by their ends."""
    first, second = (folded_letters(each[:60])[-1:] for each in (text, other))
    return alphabets(first) != alphabets(second)


def is_grammar(text: str) -> bool:
    """Whether the text is only a part of speech or a gender: "noun", "(n, f)"."""
    words = re.findall(r"\w+", text.lower())
    return bool(words) and _GRAMMAR.issuperset(words)


def is_word_class(text: str) -> bool:
    """Whether the text is how a dictionary starts a sense: "adj." or "[n]"."""
    return text.endswith((".", "]")) and is_grammar(text)


def _are_names(texts: list[str]) -> bool:
    """Whether codes are short and start differently, as "H2O, O3" do. Ids do not."""
    if share(texts, re.compile(r"(?![ABC][12]\+?$)(?=.*\d)\S{1,7}$").match) < 0.75:
        return False
    starts = {re.split(r"\d", text)[0] for text in texts}
    return len(starts) > max(1, len(texts) / 2)
