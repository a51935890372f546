"""Whether two words are two spellings of one word, or merely look alike."""

import re
from difflib import SequenceMatcher

from snowman.letters import match_key
from snowman.text import normalized

# No rule tells "grey/gray" from "prey/pray", so such words are listed. A pair also
# stands for the longer words that begin with it: "plough/plow" for "ploughed/plowed".
_PAIRS = """
    adaptor/adapter advisor/adviser aeroplane/airplane ageing/aging aluminium/aluminum
    amoeba/ameba annexe/annex artefact/artifact axe/ax bannister/banister
    barbeque/barbecue baulk/balk behove/behoove benefitt/benefit biass/bias
    blonde/blond busses/buses café/cafe calliper/caliper camomile/chamomile
    cantaloup/cantaloupe carburettor/carburetor chequer/checker cheque/check
    chilli/chili connexion/connection cosier/cozier cosy/cozy crêpe/crepe
    cypher/cipher début/debut décor/decor despatch/dispatch dialled/dialed
    dialling/dialing disc/disk distil/distill doughnut/donut duelled/dueled
    duelling/dueling enquir/inquir enrol/enroll enthral/enthrall façade/facade
    flautist/flutist focuss/focus fuelled/fueled fuelling/fueling fulfil/fulfill
    furore/furor gaol/jail gelatine/gelatin glycerine/glycerin goodbye/goodby
    grey/gray gybe/jibe hiccough/hiccup instal/install instil/instill
    jewellery/jewelry kerb/curb ketchup/catsup kidnapp/kidnap liquorice/licorice
    lustre/luster manoeuvre/maneuver marvellous/marvelous mediaeval/medieval
    mollusc/mollusk mould/mold moult/molt moustache/mustache mum/mom naïve/naive
    okay/ok omelette/omelet pedlar/peddler pencill/pencil phoney/phony plough/plow
    programme/program programm/program pyjama/pajama racquet/racket sceptic/skeptic
    skilful/skillful smoulder/smolder sulph/sulf syrup/sirup tranquillity/tranquility
    tyre/tire waggon/wagon whisky/whiskey wilful/willful woollen/woolen woolly/wooly
    worshipp/worship yoghourt/yogurt yoghurt/yogurt
    buffaloes/buffalos cargoes/cargos dominoes/dominos flamingoes/flamingos
    haloes/halos mangoes/mangos mosquitoes/mosquitos mottoes/mottos
    tornadoes/tornados volcanoes/volcanos zeroes/zeros
    clef/clé cuiller/cuillère oignon/ognon delphin/delfin joghurt/jogurt photo/foto
    quizás/quizá vídeo/video
"""
_OTHER_SPELLING = dict(pair.split("/") for pair in _PAIRS.split())

_BRITISH_TO_AMERICAN = {
    r"(?<=[aeiou])([^aeiou ]+i?)our": r"\1or",  # colour, but not four
    r"([aeiouy]\w+[iy])s(?=e|ing|ation|able)": r"\1z",  # realise, but not prise
    r"(cent|met|lit|theat|fib|sab|calib|somb|spect|meag|och|scept)re(?=s?\b)": r"\1er",
    r"(?<=def|off|ret)ence": "ense",  # defence
    r"(?<=[aeiou]l)ogue": "og",  # catalogue
    r"ae(?=[dmos]\w\w)|(?<=[fh])oe(?=t|a\b)|\boe(?=s|d)": "e",  # paediatric, foetus
}
_OPTIONAL_LETTER = re.compile(
    r"(?<=[aeiouy])(\w+[aeo]l)l(?=ed|ing|er|or|ist|ous)"  # travelled, but not filled
    r"|(dg)e(?=ment)|([kvz])e(?=able)"  # judgement, likeable
    r"|(?<!\bre)-(?=\w{4})"  # e-mail, but not re-sign or co-op
)
# The usual ways in which one sound is written, each with one to stand in for them.
_SAME_SOUNDS = {
    "ough|ou|ow": "o",
    "[ao]e(?=.)": "e",
    "ey": "ay",
    "y": "i",
    "(?<=[bgt])re": "er",
    "ph": "f",
    "[kqsz]": "c",
    "(?<=g)ue$|(?:(?<=[ix])|(?<=mm))e$|e(?=ment|able|ing)": "",
    r"(.)\1": r"\1",
}


def are_one_word(first: str, second: str) -> bool:
    """Whether they are two spellings of one word, unlike "desert" and "dessert"."""
    return not _spellings(first).isdisjoint(_spellings(second))


def look_alike(first: str, second: str) -> bool:
    """Whether they are easily taken for each other, unlike "trick" and "treat"."""
    mine, other = _sound_of(first), _sound_of(second)
    same_start = mine[:3] == other[:3]
    same_consonants = re.sub("[aeiou]", "", mine) == re.sub("[aeiou]", "", other)
    is_close = SequenceMatcher(a=mine, b=other).ratio() > 0.5
    return (is_close and (same_start or same_consonants)) or are_one_word(first, second)


def english_spellings(word: str) -> list[str]:
    """A word in lower case, and the ways that an American dictionary may spell it."""
    return [word, in_american(word), *listed_spellings(word)]


def in_american(word: str) -> str:
    """A word in lower case, without the regular habits of British spelling."""
    word = normalized(word)
    for british, american in _BRITISH_TO_AMERICAN.items():
        word = re.sub(british, american, word)
    return word


def listed_spellings(word: str) -> list[str]:
    """What the listed pairs make of a word in lower case: "plowed" for "ploughed"."""
    return [
        re.sub(rf"\b{spelling}", other, word)
        for spelling, other in _OTHER_SPELLING.items()
        if spelling in word
    ]


def _spellings(word: str) -> set[str]:
    """A word, and what the rules and the listed pairs make of it."""
    word = normalized(word)
    shorter = _OPTIONAL_LETTER.sub(r"\1\2\3", word)
    unhyphenated = word.replace("-", " ")
    return {word, in_american(word), shorter, unhyphenated, *listed_spellings(word)}


def _sound_of(word: str) -> str:
    """A form of a word that others of about the same sound share."""
    letters = match_key(word)
    for spellings, stand_in in _SAME_SOUNDS.items():
        letters = re.sub(spellings, stand_in, letters)
    return letters
