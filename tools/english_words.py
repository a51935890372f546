"""Sort English words into the lists in words/spelling, whose README describes them.

Needs Debian's wamerican and wbritish. Run tools/sounds.py after it.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from spellchecker import SpellChecker

from snowman.language.dictionaries import ENGLISH, is_word
from snowman.language.facts import FACTS
from snowman.language.joins import LANGUAGES
from snowman.language.likeness import english_spellings
from snowman.language.typos import one_slip_from

DICTIONARIES = [
    Path("/usr/share/dict/american-english"),
    Path("/usr/share/dict/british-english"),
]
COMMON = 200  # pyspellchecker counts "photosynthesis" 253 times, and "igloo" 301.

# The game must never offer one of these as the word that was meant.
RUDE = re.compile(
    r".*(fuck|shit|cunt|whore|bitch|slut|bastard|a(ss|rse)hole).*|(piss|wank|negro).*"
    r"|(nigg(a|az|er)|fag|fagg?ot|dick|twat)s?"
)
# The dictionaries have these only with a capital, but people write them small too.
OFTEN_SMALL = """
    acropolis apatosaurus aurora bailey bigfoot boolean breathalyzer brie burgundy
    carter cheerios chihuahua chihuahuas clementine com corvette coulomb cyclops
    dalmatian dalmatians diaspora dumpster epiphany frisbee goth gothic hells
    highlander highlanders hoover hoovers ionic jacuzzi jean kelvin kip laundromat
    mac mafia medusa merlin nan neanderthal neanderthals pascal pavlova pilates
    plasticine pogo pollock popper popsicle realtor rollerblade rottweiler smokey
    styrofoam superglue swede swedes teddy tums tut velcro wellingtons windbreaker
    winkle yang yuan
"""
# They have these in small letters too, in a sense that no pupil meets.
SELDOM_SMALL = ("French", "Japan", "Roman", "Wales", "Welsh")
# Any other name of two letters may be a sound on a phonics list: "Ar", "Th", "Ur".
SHORT_NAMES = ("I", "Dr", "Mr")


def dictionary_words() -> set[str]:
    """The words of both dictionaries as they are written, less their possessives."""
    lines = (line for path in DICTIONARIES for line in path.read_text("utf-8").split())
    words = {word for word in lines if not word.endswith("'s")}
    return {word for word in words if not RUDE.fullmatch(word.lower())}


def names_among(words: set[str]) -> set[str]:
    """Those that are only ever written with a capital, and are not initials."""
    small = {*words, *OFTEN_SMALL.split()}
    names = {word for word in words if word[0].isupper() and word.lower() not in small}
    names = {name for name in names if len(name) > 2 and not name[1].isupper()}
    return {*names, *SELDOM_SMALL, *SHORT_NAMES}


def write(name: str, lines: Iterable[str]) -> None:
    """Save one of the files, and say how long it is."""
    text = "".join(f"{line}\n" for line in lines)
    (FACTS / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"{name}: {len(text.splitlines()):,} lines, {len(text) // 1000} kB")


def main() -> None:
    """Write each of the lists."""
    written = dictionary_words()
    names = names_among(written)
    words = {word.lower() for word in written}
    counts = SpellChecker(language=ENGLISH).word_frequency.dictionary
    uses = {w: max(counts.get(each, 0) for each in english_spellings(w)) for w in words}
    common = {word for word in words if uses[word] > COMMON}
    others = (word for word in counts if word not in words and not word.endswith("'s"))
    obscure = (word for word in others if one_slip_from(word) & common)
    abroad = [language for language in LANGUAGES if language != ENGLISH]
    shared = (word for word in common if any(is_word(word, each) for each in abroad))

    write("common", sorted(common, key=lambda word: (-uses[word], word)))
    write("rare", sorted(words - common - {name.lower() for name in names}))
    write("names", sorted(names))
    write("obscure", sorted(word for word in obscure if not RUDE.fullmatch(word)))
    write("shared", sorted(shared))


if __name__ == "__main__":
    main()
