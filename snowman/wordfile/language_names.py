"""What languages are called, as they may be at the top of a column."""

# Each line has the names of one language.
NAMES_BY_LANGUAGE = """
    english anglais englisch ingles inglese engels engelska engelsk angielski ingilizce
    english английский 英語 英文 영어
    french francais franzosisch frances francese frans
    german deutsch allemand aleman tedesco duits
    spanish espanol espagnol spanisch spagnolo spaans
    italian italiano italien italienisch
    russian russisch русский
    portuguese portugues
    dutch nederlands
    swedish svenska
    danish dansk
    norwegian norsk
    finnish suomi
    polish polski
    czech cestina
    hungarian magyar
    turkish turkce
    welsh cymraeg
    irish gaeilge
    greek ελληνικα
    latin latein
    japanese 日本語
    chinese 中文
    korean 한국어"""

_ONLY_IN_ENGLISH = """icelandic slovak romanian bulgarian croatian serbian slovenian
    ukrainian arabic hebrew persian farsi hindi urdu bengali tamil punjabi thai
    vietnamese indonesian malay tagalog filipino mandarin cantonese swahili gaelic
    catalan basque maori hawaiian afrikaans esperanto estonian latvian lithuanian
    albanian somali hangul hiragana katakana kana"""
_CODES = "en eng de fr es it pt nl sv pl ru ja jp zh ko tr ar el fi cs hu ro uk vi"

LANGUAGE_NAMES = f"{NAMES_BY_LANGUAGE} {_ONLY_IN_ENGLISH} {_CODES}"
