import pytest

from snowman.vocabulary import bank
from snowman.vocabulary.entry import WordListError


def test_a_theme_narrows_the_pool():
    entries = bank.bundled_words("easy", "animals")
    assert {entry.theme for entry in entries} == {"animals"}
    assert "penguin" in [entry.word for entry in entries]


def test_adding_a_theme_is_adding_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(bank, "FOLDER", tmp_path)
    (tmp_path / "easy").mkdir()
    (tmp_path / "easy" / "boats.txt").write_text("raft: Logs tied together\n")
    [entry] = bank.bundled_words("easy")
    assert (entry.word, entry.theme) == ("raft", "boats")
    with pytest.raises(WordListError, match="no hard words"):
        bank.bundled_words("hard")


def test_every_easy_and_hard_word_has_a_par_and_no_starter_word():
    def pars(level):
        return {bank.par(level, entry.word) for entry in bank.bundled_words(level)}

    assert None not in pars("easy") | pars("hard")
    assert pars("starter") == {None}
