"""Each language's regular ways to put an ending on a stem.

A rule is a pattern for "stem+ending", and what takes the place of the part it finds.
The rules only propose words. A dictionary then says which of them is real.
"""

import re

_ONE_VOWEL = "(?:[^aeiou]|qu|^)[aeiou]"

_RULES = {
    "en": {
        rf"({_ONE_VOWEL})([bdfgklmnprstvz])\+(?=[aeiouy])(?!es$)": r"\1\2\2",  # running
        r"(\w)\+\1\1": r"\1\1",  # stop(pped)
        r"z\+(?=es$)": "zz",  # quizzes
        r"ic\+(?=ed|er|ing|y)": "ick",  # picnicking
        r"(?<![eoy])e\+(?=[aeiouy])|e\+(?=e)": "",  # making, agreed
        r"(?<=u)e\+(?=ly|ment)|(?<=[nw])e\+(?=th$|ful)|(?<=hol)e\+": "",  # truly, ninth
        r"(?<=[^aeiou])le\+(?=ly$|ility$)|(?<=l)l\+(?=ly$)": "",  # gently, fully
        r"(?<=[^aeiou])y\+(?!i|[sd]$)": "i",  # carried
        r"(?<=[^aeiou])y\+s$": "ies",  # cities
        r"(?<=[^aeiou])y\+(?=i(?!ng))": "",  # baby(ies)
        r"ie\+(?=ing)": "y",  # tying
        r"(?<=i)([dt])e\+(?=en$)": r"\1\1",  # written
        r"ve\+(?=th$)": "f",  # fifth
        r"fe?\+ves$|(?<=ar|oo)f\+es$": "ves",  # scarves
        r"(?:(?<=[aeo]l|ea|oa)f|(?<=thie)f|(?<=i)fe)\+e?s$": "ves",  # wolves
        r"(?:(?<=[sxzo])|(?<=[cs]h))\+s$": "es",  # boxes, heroes
        r"(?<=ic|nt)\+ly$": "ally",  # basically
        r"te?\+(?=tion|ture|c[ey]$)|(?<=c)e\+(?=tion)|[dst]e?\+(?=s?sion)": "",
        r"a\+(?=al$)|y\+(?=ation)|(?:(?<=ph)|(?<=om))y\+(?=er$)": "",  # bacteria(al)
        r"ate\+(?=ation)|[ae]nt\+(?=[ae]nc[ey]$)": "",  # silent(ence)
        r"us\+(?=i$)|(?:um|on)\+(?=a$)|is\+(?=es$)|man\+(?=men$)": "",  # cacti
        r"er\+(?=re$)|re\+(?=er$)|ou?r\+(?=ou?r$)": "",  # theater(re)
        r"[iy][sz]e\+(?=[iy][sz]e$)": "",  # realise(ize)
    },
    "fr": {
        r"([lnst])\+(?=es?$)": r"\1\1",  # bon(e)
        r"(i?e[lnt]|on|eil)\+\1": r"\1",  # italien(ienne)
        r"e([rt])\+(?=es?$)": r"è\1",  # cher(e)
        r"e[crtf]\+(?=è)|ier\+(?=ière)": "",  # cher(ère)
        r"eu[rx]\+(?:eu)?se": "euse",  # danseur(se)
        r"teur\+t?rice": "trice",  # acteur(trice)
        r"if\+ive": "ive",  # sportif(ive)
        r"f\+v?e": "ve",  # neuf(ve)
        r"x\+(?=[cs]s?e)|oux\+(?=ou)|e\+(?=esse)|c\+(?=que|che)": "",  # doux(ce)
        r"x\+e": "se",  # heureux(e)
        r"er\+(?=ons$|ez$|é)": "",  # parler(ons)
        r"g\+e": "gue",  # long(e)
        r"c\+e": "che",  # blanc(e)
        r"eau\+e?lle": "elle",  # nouveau(elle)
        r"ai?l\+(?:a?ux|s)$": "aux",  # cheval(aux)
        r"(?<=[ae]u)\+s$": "x",  # gâteau(s)
    },
    "es": {
        r"[oe]\+(?=as?$)|o\+(?=os$)|e\+(?=es$)": "",  # bueno(a)
        r"[oe]s\+(?=as$)": "",  # amigos(as)
        r"z\+c?es$": "ces",  # luz(es)
        r"tor\+(?=triz)|or\+(?=or[ae])": "",  # actor(triz)
        r"és\+(?=es[ae])|ón\+(?=on[ae])|án\+(?=an[ae])|ín\+(?=in[ae])": "",
        r"o\+(?=mente$)": "a",  # rápido(mente)
        r"á([ns])\+": r"a\1",  # alemán(a)
        r"é([ns])\+": r"e\1",
        r"í([ns])\+": r"i\1",
        r"ó([ns])\+": r"o\1",
        r"ú([ns])\+": r"u\1",
    },
    "de": {
        r"e\+(?=e|in)": "",  # Kollege(in)
        r"(?<=[iu])([ns])\+(?=en?$)": r"\1\1",  # Freundin(en)
        r"(?:um|us|a)\+(?=en$)": "",  # Museum(en)
        r"a(u?[^aeiou]+)e?\+(?=(?:e|er|in|innen)$)": r"ä\1",  # Baum(e)
        r"o([^aeiou]+)e?\+(?=(?:e|er|in|innen)$)": r"ö\1",
        r"(?<![ae])u([^aeiou]+)e?\+(?=(?:e|er|in|innen)$)": r"ü\1",
    },
}
LANGUAGES = tuple(_RULES)

# Here the plain join is another word's: "hoping" is not from "hop".
_NEVER_AS_WRITTEN = re.compile(
    r"^(?:[^aeiou]|qu)*[aeiou][bdgklmnprtv]\+(?:ing|ed|er|est|y)$"
    r"|(?:[ae]l|wol|lea|loa|thie)f\+s$|e\+e[sdr]$"
)
# Nor do irregular words follow a rule: "seed" is not from "see".
_IRREGULAR = re.compile(
    r"(?:be|see|sing|ring|pay|lay|fly|flee)\+e?d|see\+saw|be\+am|bad\+e(?:r|st)"
    r"|(?:bend|bet|burst|cost|dig|hide|lead|leave|put|swing|tear)\+e?d"
    r"|(?:man|foot|goose|mouse|deer)\+s"
)


def ways_to_join(stem: str, ending: str, language: str) -> list[str]:
    """What a language's rules make of a stem and an ending, whether real or not."""
    both = f"{stem}+{ending}".lower()
    if language == "en" and _IRREGULAR.fullmatch(both):
        return []
    is_plain = language != "en" or not _NEVER_AS_WRITTEN.search(both)
    words = [both.replace("+", "")] if is_plain else []
    for pattern, replacement in _RULES[language].items():
        word, count = re.subn(pattern, replacement, both)
        if count:
            words.append(word)
    return [_with_capitals(word, stem, ending) for word in dict.fromkeys(words)]


def _with_capitals(word: str, stem: str, ending: str) -> str:
    """A word in small letters, with its stem's capitals put back: "DVDs", "WOLVES"."""
    if (stem + ending).isupper():
        return word.upper()
    if word.startswith(stem.lower()):
        return stem + word[len(stem) :]
    return word.capitalize() if stem[0].isupper() else word
