"""Write words/spelling/german-no-nouns.txt: German words that are plainly no nouns.

Needs Debian's wngerman and hunspell-de-de. The first has every form of a word, but
leaves out "Schule" because it has "schule". The second has every noun's stem.
"""

from pathlib import Path

from english_words import COMMON, write
from spellchecker import SpellChecker

from snowman.language.dictionaries import GERMAN

FORMS = Path("/usr/share/dict/ngerman")
STEMS = Path("/usr/share/hunspell/de_DE.dic")
NOUN_ENDINGS = ("", "e", "n", "en", "er", "ern", "s", "es")
VERY_COMMON = 5000  # Uses. Such words are mostly pronouns, adverbs and forms of verbs.

# The dictionaries miss these nouns.
OFTEN_NOUNS = """
    aussehen benehmen flüstern französisch küssen pfeifen spanisch träumen wiedersehen
"""
# They allow that each of these is a noun, but on a pupil's list it hardly ever is.
SELDOM_NOUNS = """
    acht alle alt arbeiten aus backen beginnen bei besuchen billig blau bleiben brauchen
    braun breit bringen bunt danke denken dick drei dunkel dünn ein eine einen einer
    eins elf erzählen fahren falsch fangen finden früh fünf geben gegen gehen groß grün
    gut gute guten haben hallo halten hart heiß heißen hier hinter hoch hören jung kalt
    kaufen kennen klein klettern kochen kurz lachen lang langsam lassen laufen lecker
    leer legen leicht leise lernen lesen lieben lila links malen mehr mit müde neben
    nehmen neu neun nicht nichts rechnen rechts reiten rosa rot rufen rund sagen sauber
    sauer schlafen schließen schnell schon schreiben schwarz schwer schwimmen schön
    sechs sehen sein seine setzen sieben singen sitzen sonnig spielen sprechen springen
    spät stehen suchen süß tanzen teuer tragen trinken trocken tschüss tun uns unter
    verstehen viel viele vier voll vor warm warten waschen weich weinen weiß wieder
    windig wohnen wollen zehn zeigen ziehen zusammen zwanzig zwei zwischen zwölf öffnen
    über
"""


def nouns(forms: set[str]) -> set[str]:
    """Every word that may be a noun or a name, in small letters."""
    stems = (line.partition("/")[0] for line in STEMS.read_text("utf-8").splitlines())
    declined = {stem + ending for stem in stems for ending in NOUN_ENDINGS}
    found = {word.lower() for word in forms | declined if word[:1].isupper()}
    return {*found, *OFTEN_NOUNS.split()}


def is_a_verb_or_adjective(word: str, forms: set[str]) -> bool:
    """Whether it is one in its plain form. Another form may be a noun: "Bekannter"."""
    is_a_verb = word.endswith("n") and f"{word}d" in forms  # laufend
    return is_a_verb or (not word.endswith("er") and f"{word}em" in forms)  # schnellem


def main() -> None:
    """Write the common words that are only ever written in small letters."""
    forms = set(FORMS.read_text("utf-8").split())
    uses = SpellChecker(language=GERMAN).word_frequency.dictionary
    words = {
        word
        for word in forms - nouns(forms)
        if uses[word] > (COMMON if is_a_verb_or_adjective(word, forms) else VERY_COMMON)
        and len(word) > 1
    }
    write("german-no-nouns", sorted({*words, *SELDOM_NOUNS.split()}))


if __name__ == "__main__":
    main()
