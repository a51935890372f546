import sys

from snowman.letters import fold, folded_letters, is_letter, places


def test_an_accent_shares_its_letters_place():
    assert places("e\u0301q\u0303!") == ["é", "q\u0303", "!"]


def test_only_letters_are_folded():
    assert folded_letters("Yo-yo 2!") == ("y", "o", "y", "o")


def test_every_letter_in_unicode_is_shown_by_typing_its_fold():
    for letter in filter(is_letter, map(chr, range(sys.maxunicode + 1))):
        for guess in folded_letters(letter):
            assert [fold(place) for place in places(guess)] == [guess], letter
