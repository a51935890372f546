"""How a worksheet's titles, instructions and blanks are usually worded."""

import re

from snowman.wordfile.rows import has_letters, word_count

_PARTS = """week wk unit list lesson grade year chapter term level part set group module
    day stage phase section book page round woche lektion semaine leçon semana unidad
    autumn spring summer"""
_HEADING = re.compile(
    rf"(?i:\b(?:{'|'.join(_PARTS.split())})s? ?#?)(?:\d+[a-z]?|(?<= )[A-H])\b"  # Week 2
    r"|(?i:^(?:week|unit|lesson) (?:one|two|three|four|five|six|seven|eight|nine|ten)$)"
    r"|^[A-Z\d].* (?i:words|spellings?|vocabulary|glossary)$"  # Bonus words
    r"|\b(?:Word|Spelling|Vocabulary) (?i:list|test|quiz|homework|practice)\b"
    r"|^(?:Red|Blue|Green|Yellow|Orange|Purple) (?i:group|list|table)$"
    r"|^(?:(?:Short|Long) [aeiouAEIOU]|Nouns|Verbs|Adjectives|Adverbs)$"
    r"|^[-=*~─━═]{2,}[^-=*~─━═]+[-=*~─━═]{2,}$"  # --- Other ---
    r"|^Table \d+$"  # Numbers puts this over each table that it exports.
    r"|^\[[^][]+\]$"  # [Animals]
    r"|(?i:^look\W+(?:say\W+)?cover\W+write)"
)
_SCHOOL_TALK = re.compile(
    r"(?i)\b(?:words?|spell\w*|test|quiz|homework|sentences?|practi[cs]e|due)\b"
)
_ORDER = re.compile(
    r"(?:Please|Learn|Write|Read|Copy|Study|Use|Look|Remember|Bring|Circle|Choose|Say|Practi[cs]e)\b"
)
_FORM_FIELD = re.compile(
    r"(?=[A-Z])(?i:(?:student|pupil|parent|test|due|your)(?:'s)? )?"
    r"(?i:name|date|class|teacher|score|signature|period|subject|school|unnamed"
    r"|nom|prénom|classe|nombre|fecha|nome|datum|klasse|naam)\b"
)
_REMARK = re.compile(
    "(?=[A-Z])(?i:directions|instructions?|notes?|tip|remember|homework|focus|rule"
    "|category|topic|theme|title|source|author|format)"
)
_SPELLING_TALK = re.compile(
    r"(?i)\b(?:words?|spellings?|patterns?|vowels?|consonants?|prefix(?:es)?"
    r"|suffix(?:es)?|endings?|sounds?|syllables?|plurals?|homophones?|contractions?"
    r"|digraphs?|blends?|silent|adding|review|revision|(?:short|long) [aeiou])\b"
    r"|(?:^| )-[a-z]+\b(?!-)|/[a-z]+/"  # -ing, /sh/
)
_ENDING = re.compile(r"(?i) -[a-z]{1,5}(?:$|,| (?:and|or|to|words)\b)")
_GROUP = re.compile(
    r"(?i)(?:review|revision|challenge|bonus|extension)(?: words?| spellings?)?:?"
    r"|[\w'-]+(?: [\w'-]+)? (?:words:?|word:)"
)
_LESSON_LABEL = re.compile(
    r"(?i)(?:(?:spelling|phonics|this week['’]s) )?(?:pattern|rule|focus|skill|sound)s?"
)
_SIGN_OFF = re.compile(r"(?:Thank|Many thanks|(?:Kind|Best) |Regards|Good luck)")
_LONGEST = 300


def is_heading(text: str) -> bool:
    """Whether the text is the likes of "Week 2" or "Spelling words"."""
    return bool(_HEADING.search(text[:_LONGEST]))


def is_only_a_heading(text: str) -> bool:
    """Whether the text is a heading, and is neither an order nor a sentence."""
    return is_heading(text) and not is_order(text) and not text.endswith((".", "!"))


def is_about_spelling(text: str) -> bool:
    """Whether the text is worded as a lesson's subtitle is: "Adding -ed"."""
    return bool(_SPELLING_TALK.search(text[:_LONGEST]))


def names_an_ending(text: str) -> bool:
    """Whether an ending follows talk of spelling, as in "Adding -ed"."""
    match = _ENDING.search(text[:_LONGEST])
    return match is not None and is_about_spelling(text[: match.start()])


def labels_a_group(text: str) -> bool:
    """Whether the text could stand over some of a week's words, as "Challenge" does."""
    return bool(_GROUP.fullmatch(text[:_LONGEST]))


def labels_a_lesson(text: str) -> bool:
    """Whether the text is the likes of "Spelling pattern", before a colon."""
    return bool(_LESSON_LABEL.fullmatch(text))


def is_initial(text: str) -> bool:
    """Whether the text is one capital letter, as over each part of an index."""
    return len(text) == 1 and text.isupper()


def is_shouted(text: str) -> bool:
    """Whether the text is in capitals, and too long to be the likes of NASA."""
    return text.isupper() and len(text) > 4


def is_sentence(text: str) -> bool:
    """Whether the text reads as a sentence, and not as a run of single words."""
    start = text[:_LONGEST]
    has_phrase = word_count(start) > 2 and re.search(r"\w \w", start)
    is_whole = text.endswith((".", "!", "?", ":")) or _SCHOOL_TALK.search(start)
    return bool(start[:1].isupper() and has_phrase and is_whole)


def is_instruction(text: str) -> bool:
    """Whether a sentence is about the work itself, and no phrase to be learned."""
    start = text[:_LONGEST]
    return is_sentence(text) and bool(_SCHOOL_TALK.search(start) or _ORDER.match(start))


def is_order(text: str) -> bool:
    """Whether the text starts by telling the pupil what to do."""
    return bool(_ORDER.match(text[:_LONGEST].capitalize()))


def is_closing(text: str) -> bool:
    """Whether the text is how a letter or a handout ends: "Thank you", "Have fun!"."""
    is_exclaimed = text.endswith("!") and " " in text
    return is_exclaimed or is_sentence(text) or bool(_SIGN_OFF.match(text))


def is_blank_form(text: str) -> bool:
    """Whether a line has only labels and blanks, as "Name: ____  Date: ____" has."""
    if not starts_a_form(text):
        return False
    has_blank = re.search(r"___|\.{5}|……|:.*:", text[:_LONGEST])
    rest = _FORM_FIELD.sub("", text[:_LONGEST])
    return bool(has_blank) and not has_letters(rest)


def starts_a_form(text: str) -> bool:
    """Whether the text starts as a line for a name, a date or a score does."""
    return bool(_FORM_FIELD.match(text))


def is_advice(label: str, text: str) -> bool:
    """Whether a label has an order after it, as in "Tip: say each one aloud"."""
    return labels_a_remark(label) and is_order(text)


def labels_a_remark(text: str) -> bool:
    """Whether the text is the likes of "Directions" or "Teacher", before a colon."""
    return bool(_REMARK.fullmatch(text) or _FORM_FIELD.fullmatch(text))
