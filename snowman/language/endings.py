"""What an ending makes of its stem, and whether some letters are an ending at all."""

import re
from typing import NamedTuple

from snowman.language.dictionaries import ENGLISH, ListLanguage, is_common, is_word
from snowman.language.joins import LANGUAGES, ways_to_join
from snowman.language.likeness import are_one_word

_SHORT = 3  # Letters.

_USUAL_ENDING = re.compile(
    r"i?e[sdr]|i?est|ves|ing|i?ly|ally|ful|ness|ment|i[sz]e|re|r?en|i?ous|ish|i?ty|al"
    r"|[st]?ion|ation|[ae]nce|[ai]ble|less|ship|hood|ward|ist|ic|th|[adenrsxy]"
    r"|[ao]s|esa|[lnstv]e|ive|euse|t?rice|i?ère|i?enne|aux|ces|triz|in|(?:in)?nen"
    r"|um|ae|ian|r?ess|[aio]na|ora"
)
_USUAL_AFTER_ITS_STEM = re.compile(
    r".*[^aeiou][aeiou](\w)/\1(?:ing|ed|er|est)"  # hop/ping
    r"|.*[lst]e?/or|.+man/men"  # act/or, fireman/men
    r"|(\w)\w{3,}/(?!\2)\w"  # hablar/o, but not gram/g
)
# These only look like a stem and an ending. Most are forms of "to be".
_TWO_WORDS = re.compile(r"the/a|(?:suis|eres|sum)/es|(?:suis|es)/est|bi(?:n|st)/ist")
_ENDINGS_THAT_ARE_WORDS = {
    "en": "a as in or red able less ship hood ward",
    "fr": "a as es est se ne le te ces en y ment ère",
    "es": "a as es se le te os en y e al esa",
    "de": "er es in um ist",
}
# In many languages such an ending takes the place of the stem's own: ragazzo(a).
_MAY_REPLACE = re.compile(r".*(?:[aeiou]\+[aeiou].*|u[sm]\+(?:a|ae|i|um))")


class Joined(NamedTuple):
    """The word that a stem and an ending make, if any, and a note if there is doubt."""

    word: str
    note: str = ""


def joined(stem: str, ending: str, language: ListLanguage) -> Joined:
    """A stem with its ending, which has a "-" if it followed a dash or a slash."""
    letters = ending.removeprefix("-")
    words = _real_words(stem, letters, language)
    if len(words) == 1:
        # The stem may only look like a word of a language that has a dictionary.
        doubt = f'the list\'s language is not known, so check "{words[0]}"'
        return Joined(words[0], "" if language.has_a_dictionary else doubt)
    if words:
        doubt = f'"{stem}" with "{letters}" could be "{words[0]}" or "{words[1]}"'
    elif any(language.of(stem)):
        doubt = f'no known word is "{stem}" with "{letters}"'
    elif ending != letters or _MAY_REPLACE.fullmatch(f"{stem}+{ending}".lower()):
        doubt = f'"{stem}" with "{letters}" is in none of the dictionaries'
    else:
        word = stem + ending
        return Joined(word, f'"{stem}" is in no dictionary, so check "{word}"')
    remedy = "write the other word out in full"
    return Joined("", f'{doubt}, so only "{stem}" is taught; {remedy}')


def is_ending(stem: str, letters: str, language: ListLanguage) -> bool:
    """Whether a slash has an ending after it, as in "child/ren", and not a word."""
    is_in_capitals = (stem + letters).isupper()
    is_a_title = stem.istitle() and letters.istitle()  # "Child/Ren", or "Tom/Ed".
    if not (letters.islower() or is_in_capitals or is_a_title):
        return False
    stem, letters = stem.lower(), letters.lower()
    is_usual = is_usual_ending(stem, letters)
    if is_a_title:
        return is_usual and bool(_real_words(stem, letters, language))
    if is_usual:
        return not _is_meant_as_a_word(stem, letters, language)
    if letters[0] == stem[0] or _TWO_WORDS.fullmatch(f"{stem}/{letters}"):
        return False  # woman/women
    makes_a_word = bool(_real_words(stem, letters, language))
    if any(is_common(letters, each) for each in language.of(stem)):
        # "doux/ce" has an ending. English joins whole words too freely: "home/work".
        return makes_a_word and len(stem) > _SHORT and not language.is_english
    return makes_a_word or _is_a_scrap(stem, letters, language)


def is_usual_ending(stem: str, letters: str) -> bool:
    """Whether some small letters are often written after a slash as an ending."""
    both = f"{stem}/{letters}"
    is_usual = _USUAL_ENDING.fullmatch(letters) or _USUAL_AFTER_ITS_STEM.fullmatch(both)
    return bool(is_usual) and not _TWO_WORDS.fullmatch(both)


def completions(start: str, endings: list[str], language: ListLanguage) -> list[str]:
    """The words in "amig(o/a)", or nothing if the start is a word by itself."""
    if language.has(start):
        return []
    words = [start + ending.removeprefix("-") for ending in endings]
    for each in language.likeliest:
        if all(is_common(word, each) for word in words):
            return words
    return []


def made_up_words(words: list[str], language: ListLanguage) -> list[str]:
    """Those readings of a word such as "stop(p)ed" that are not real, if another is."""
    if all(are_one_word(words[0], word) for word in words[1:]):
        return []
    plain = [word for word in words if word.isalpha()]
    real = [w for w in plain if any(is_common(w, each) for each in language.of(w))]
    return [word for word in plain if word not in real] if real else []


def _is_a_scrap(stem: str, letters: str, language: ListLanguage) -> bool:
    """Whether letters that make no known word look like the end of one."""
    if len(letters) >= len(stem):
        return False
    # Almost any three letters are a word in some language.
    is_foreign = len(letters) > _SHORT and any(is_word(letters, x) for x in LANGUAGES)
    if language.has_a_dictionary and (language.has(letters) or is_foreign):
        return False
    # "pulcher/chra" repeats the end of its stem, and "kissa/koira" does not.
    return len(letters) <= _SHORT + 1 or letters[:2] in stem[-_SHORT - 1 :]


def _is_meant_as_a_word(stem: str, ending: str, language: ListLanguage) -> bool:
    """Whether a usual ending is a word here, as in "more/less" and "er/sie/es"."""
    languages = list(language.of(stem))
    if len(stem) == 1 or not languages:
        return len(stem) < _SHORT
    is_english = languages == [ENGLISH] and is_common(stem, ENGLISH)
    if is_english and ending in ("a", "as", "in"):
        # "bacterium/a" has an ending, but "can/a" is not "canna".
        return not f"{stem}/{ending}".endswith(("um/a", "on/a"))
    is_a_word = [ending in _ENDINGS_THAT_ARE_WORDS[each].split() for each in languages]
    if _real_words(stem, ending, language):
        return is_a_word[0] and len(stem) < _SHORT  # "me/te" is not "mete".
    return any(is_a_word) and (len(stem) <= _SHORT or len(ending) > _SHORT)


def _real_words(stem: str, ending: str, language: ListLanguage) -> list[str]:
    """The words that the two make in English, or else in each likely language."""
    found: list[str] = []
    for each in language.of(stem):
        ways = ways_to_join(stem, ending, each)
        words = [word for word in ways if is_common(word, each)]
        found += words or [word for word in ways if is_word(word, each)]
        # "informations" is French and "Singsang" German, but these lists are English.
        is_a_word = len(ending) > _SHORT and is_common(ending, each)
        if each == ENGLISH and (found or is_a_word or ending.lower() == "s"):
            break
    found = list(dict.fromkeys(found))
    # "traveled" and "travelled" leave no doubt about which word is meant.
    return found[:1] if all(are_one_word(found[0], word) for word in found) else found
