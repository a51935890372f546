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

# These are left out of every file.
RUDE = re.compile(
    r".*(fuck|shit|cunt|whore|bitch|slut|bastard|a(ss|rse)hole).*|(piss|wank|negro).*"
    r"|(nigg(a|az|er)|fag|fagg?ot|dick|twat)s?"
)
# These count as rare, so that none is offered as the word that a teacher meant.
UNFIT = re.compile(
    r"(sex|porn|orgasm|masturbat|erotic|prostitut|ejaculat|nipple|testicle).*"
    r"|(rap(e|ed|ing|ist)|penis|vagina|erection|semen|boob|booby|boobie|tit|titty|anus"
    r"|anal|horny|hooker|pussy|pussie|cock|crap|crappy|ass|arse|orgy|pimp|dildo|cum"
    r"|bugger|bollock|retard|retarded|dyke|homo|incest|brothel|kinky|pervert|condom)(e?s)?"
)
# The dictionaries have these only with a capital, but people write them small too.
OFTEN_SMALL = """
    acropolis afro apatosaurus aurora baggies bailey bigfoot boolean breathalyzer brie
    burgundy carter cheerios chihuahua chihuahuas clementine com corvette coulomb
    cyclops dalmatian dalmatians diaspora dino dumpster eco epiphany excellency
    fallopian foosball frisbee goth gothic hells highlander highlanders hoover hoovers
    ionic jacuzzi jean kelvin kip kohl laundromat mac mafia medusa merlin nan
    neanderthal neanderthals parmesan pascal pavlova pilates plasticine pogo pollock
    popper popsicle realtor rollerblade rottweiler sasquatch smokey styrofoam superglue
    swede swedes teddy tums tut valerian velcro wellingtons wifi windbreaker winkle yang
    yuan
"""
# They lack these, or have them in small letters too, in a sense that no pupil meets.
SELDOM_SMALL = "August Eid French Japan Mars Martian Morocco Roman Wales Welsh"
# Other short names and initials may be sounds on a phonics list: "Ar", "Th", "MIT".
SHORT_NAMES = "I Dr Mr Ms BBC DNA EU FBI NASA NHS UFO UK USA"
# The dictionaries have no name of several words. Each of these has a common word in it.
LONG_NAMES = """
    Antarctic Circle, Arctic Circle, Arctic Ocean, Atlantic Ocean, Big Ben, Black Sea,
    Boxing Day, Buckingham Palace, Central America, Christmas Day, Christmas Eve,
    Costa Rica, Czech Republic, Dead Sea, English Channel, European Union,
    Father Christmas, Good Friday, Grand Canyon, Great Britain, Great Lakes,
    Indian Ocean, Irish Sea, Latin America, Mediterranean Sea, Middle East, Milky Way,
    Mount Everest, Native American, New Delhi, New England, New Hampshire, New Jersey,
    New Mexico, New Orleans, New York, New York City, New Zealand, North America,
    North Carolina, North Dakota, North Korea, North Pole, North Sea, Northern Ireland,
    Pacific Ocean, Red Sea, Rhode Island, River Nile, River Thames, Rocky Mountains,
    Roman Empire, South Africa, South America, South Carolina, South Dakota,
    South Korea, South Pole, Southern Ocean, United Kingdom, United Nations,
    United States, United States of America, West Indies, West Virginia
"""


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
    long_names = (name.strip() for name in LONG_NAMES.split(","))
    return {*names, *SELDOM_SMALL.split(), *SHORT_NAMES.split(), *long_names}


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
    common = {word for word in common if not UNFIT.fullmatch(word)}
    others = (word for word in counts if word not in words and not word.endswith("'s"))
    obscure = (word for word in others if one_slip_from(word) & common)
    abroad = [language for language in LANGUAGES if language != ENGLISH]
    shared = (word for word in common if any(is_word(word, each) for each in abroad))

    write("common", sorted(common, key=lambda word: (-uses[word], word)))
    write("rare", sorted(words - common - {name.lower() for name in names}))
    write("names", sorted(names))
    also_names = (w for w in written if w.istitle() and w.lower() in written)
    write("also-names", sorted(also_names))
    write("obscure", sorted(word for word in obscure if not RUDE.fullmatch(word)))
    write("shared", sorted(shared))


if __name__ == "__main__":
    main()
