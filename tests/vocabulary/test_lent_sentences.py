"""What can be checked mechanically about the sentences that sound-alikes borrow."""

import re

from snowman.clues import blanked_clue
from snowman.language.dictionaries import words_in
from snowman.language.english import is_english_word
from snowman.language.facts import lines_of
from snowman.language.sound_alikes import sound_alikes_of
from snowman.language.two_sounds import WORDS_WITH_TWO_SOUNDS
from snowman.lessons.preparing.sentences import sound_alike_sentences
from snowman.lessons.preparing.words import words_to_spell
from snowman.text import BLANK
from snowman.vocabulary.entry import Entry

LENT = [Entry(key.split()[0], text) for key, text in sound_alike_sentences().items()]

# The homophones and near-homophones of England's National Curriculum, English
# Appendix 1, for years 2 to 6 (Crown copyright, Open Government Licence).
CURRICULUM = """
    there/their/they're here/hear quite/quiet see/sea bare/bear one/won sun/son
    to/too/two be/bee blue/blew night/knight accept/except affect/effect ball/bawl
    berry/bury brake/break fair/fare grate/great groan/grown heel/heal/he'll knot/not
    mail/male main/mane meat/meet medal/meddle missed/mist peace/piece plain/plane
    rain/rein/reign scene/seen weather/whether whose/who's advice/advise device/devise
    licence/license practice/practise prophecy/prophesy aisle/isle aloud/allowed
    altar/alter ascent/assent bridal/bridle cereal/serial compliment/complement
    descent/dissent desert/dessert draft/draught farther/father guessed/guest heard/herd
    led/lead morning/mourning past/passed precede/proceed principal/principle
    profit/prophet stationary/stationery steal/steel wary/weary
"""


def faulty(is_at_fault):
    return [f"{each.word}: {each.clue}" for each in LENT if is_at_fault(each)]


def test_every_sound_alike_of_the_english_curriculum_is_told_apart():
    entries = [Entry(word) for word in re.split(r"[\s/]+", CURRICULUM.strip())]
    taught = words_to_spell(entries, is_heard=True, encoding_is_guessed=False)
    assert [each.word for each in taught.words if not each.clue] == []
    assert taught.notes == []


def test_no_word_has_two_lines():
    assert len(LENT) == len(lines_of("sentences"))


def test_a_sentence_is_one_short_sentence():
    assert faulty(lambda e: not re.fullmatch(r"[A-Z][ -~]{1,68}[.!?]", e.clue)) == []


def test_a_sentence_has_its_word_once_and_shows_one_blank():
    assert faulty(lambda e: words_in(e.clue).count(e.key) != 1) == []
    assert faulty(lambda e: blanked_clue(e).count(BLANK) != 1) == []


def test_a_sentence_shows_no_sound_alike_of_its_word():
    assert faulty(lambda e: sound_alikes_of(e.word) & set(words_in(e.clue))) == []


def test_a_sentence_has_only_english_words():
    assert faulty(lambda e: not all(map(is_english_word, words_in(e.clue)))) == []


def test_a_word_with_two_sounds_names_the_word_that_its_sentence_sounds_like():
    for heading in sound_alike_sentences():
        word, _, other = heading.partition(" ")
        assert (word in WORDS_WITH_TWO_SOUNDS) == bool(other)
        assert not other or other.strip("()") in sound_alikes_of(word)
