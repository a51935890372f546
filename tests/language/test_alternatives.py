import pytest
from helpers import lines_starting, run
from hypothesis import given
from hypothesis import strategies as st

from snowman.language.alternatives import Alternatives
from snowman.vocabulary.entry import Entry

PLAIN_WORDS = {
    "en": "house friend because school water",
    "fr": "maison chien école fromage oiseau",
    "es": "casa perro escuela queso pájaro",
    "de": "Haus Hund Schule Käse Vogel",
    "it": "ragazza formaggio scuola uccello cavallo",
    "la": "puella agricola bellum dominus silva",
}


def to_spell(text, *others):
    """An entry's words and the notes on it, in a list with some other entries."""
    entries = [Entry(each) for each in (text, *others)]
    alternatives = Alternatives(entries)
    return alternatives.to_spell(entries[0]), [note for _, note in alternatives.notes]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("accident(ally)", ["accident", "accidentally"]),
        ("colo(u)r", ["color", "colour"]),
        ("(re)build", ["build", "rebuild"]),
        ("there/their/they're", ["there", "their", "they're"]),
        ("busy / business", ["busy", "business"]),
        ("equip (-ped, -ment)", ["equip", "equipped", "equipment"]),
        ("(to) run", ["run"]),
        ("sea (water)/see (look)", ["sea", "see"]),
        ("Yes, please!", ["Yes, please!"]),
        ("he/she is", ["he is", "she is"]),
        ("she/he is", ["she is", "he is"]),
        ("I'm/I am", ["I'm", "I am"]),
        ("a / an", ["a", "an"]),
        ("1/2 cup", ["1/2 cup"]),
        ("a lot/lots", ["a lot", "lots"]),
        ("to/too/two", ["to", "too", "two"]),
        ("eye/I", ["eye", "I"]),
        ("baby(ies)", ["baby", "babies"]),
        ("box(-es)", ["box", "boxes"]),
        ("bueno/a", ["bueno", "buena"]),
        ("ami/e", ["ami", "amie"]),
        ("der Hund, -e", ["der Hund", "Hunde"]),
        ("no, thank you", ["no, thank you"]),
        ("make(ing)", ["make", "making"]),
        ("run(ing)", ["run", "running"]),
        ("hop(ing)", ["hop", "hopping"]),
        ("bus(es)", ["bus", "buses"]),
        ("knife/ves", ["knife", "knives"]),
        ("lady/ies", ["lady", "ladies"]),
        ("tall/er/est", ["tall", "taller", "tallest"]),
        ("realise/ize", ["realise", "realize"]),
        ("er/sie/es", ["er", "sie", "es"]),
        ("francés/a", ["francés", "francesa"]),
        ("un vendeur(euse)", ["un vendeur", "vendeuse"]),
        ("ice cream(s)", ["ice cream", "ice creams"]),
        ("mom or mum", ["mom", "mum"]),
        ("carry(ed)", ["carry", "carried"]),
        ("leaf(ves)", ["leaf", "leaves"]),
        ("cactus(i)", ["cactus", "cacti"]),
        ("theater(re)", ["theater", "theatre"]),
        ("walk/ed/ing", ["walk", "walked", "walking"]),
        ("equip (–ped, –ment)", ["equip", "equipped", "equipment"]),
        ("acteur/-trice", ["acteur", "actrice"]),
        ("sportif, -ive", ["sportif", "sportive"]),
        ("un(e) ami(e)", ["un ami", "une amie"]),
        ("le/la chanteur/-euse", ["le chanteur", "la chanteuse"]),
        ("l'ami(e)", ["l'ami", "l'amie"]),
        ("Lehrer(in)", ["Lehrer", "Lehrerin"]),
        ("der Lehrer, -", ["der Lehrer"]),
        ("grey or gray", ["grey", "gray"]),
        ("donut or doughnut", ["donut", "doughnut"]),
        ("toward or towards", ["toward", "towards"]),
        ("trick or treat", ["trick or treat"]),
        ("fight or flight", ["fight or flight"]),
        ("do or die", ["do or die"]),
        ("(all of it)", ["(all of it)"]),
        ("Grey Or Gray", ["Grey", "Gray"]),
        ("MORE OR LESS", ["MORE OR LESS"]),
        ("WOLF(ES)", ["WOLF", "WOLVES"]),
        ("Child/Ren", ["Child", "Children"]),
        ("Tom/Ed", ["Tom", "Ed"]),
        ("DVD(s)", ["DVD", "DVDs"]),
        ("gr(e/a)y", ["grey", "gray"]),
        ("realis/ze", ["realise", "realize"]),
        ("program(me)", ["program", "programme"]),
        ("un/happy", ["happy", "unhappy"]),
        ("act/or", ["act", "actor"]),
        ("and/or", ["and", "or"]),
        ("fireman/men", ["fireman", "firemen"]),
        ("see/saw", ["see", "saw"]),
        ("more/less", ["more", "less"]),
        ("the, a", ["the", "a"]),
        ("to eat/ate", ["to eat", "ate"]),
    ],
)
def test_each_alternative_is_a_word_to_spell(entry, words):
    assert to_spell(entry) == (words, [])


@pytest.mark.parametrize(
    "entry",
    [
        "child(s)",
        "information(s)",
        "go(ed)",
        "bear(n)",
        "go(went)",
    ],
)
def test_an_ending_that_makes_no_word_is_left_out_with_a_note(entry):
    stem = entry.partition("(")[0]
    words, [note] = to_spell(entry)
    assert words == [stem]
    assert f'only "{stem}" is taught' in note


def in_a_list(language, text):
    """An entry's words and the notes on it, among plain words of one language."""
    return to_spell(text, *PLAIN_WORDS[language].split())


@pytest.mark.parametrize(
    ("language", "entry", "words"),
    [
        ("en", "wolf(es)", "wolf, wolves"),
        ("en", "plan(s)", "plan, plans"),
        ("en", "hero(s)", "hero, heroes"),
        ("en", "knife(s)", "knife, knives"),
        ("en", "tie(ing)", "tie, tying"),
        ("en", "fur(y)", "fur, furry"),
        ("en", "write(en)", "write, written"),
        ("en", "child/ren", "child, children"),
        ("en", "danger/ous", "danger, dangerous"),
        ("en", "are/as", "are, as"),
        ("en", "pig/in", "pig, in"),
        ("en", "bacterium/a", "bacterium, bacteria"),
        ("en", "dance -ed -ing", "dance, danced, dancing"),
        ("en", "hope + ing", "hope, hoping"),
        ("en", "salt + pepper", "salt + pepper"),
        ("en", "check-in", "check-in"),
        ("en", "home/work", "home, work"),
        ("fr", "clé ou clef", "clé, clef"),
        ("fr", "tôt ou tard", "tôt ou tard"),
        ("fr", "fatigué-e", "fatigué, fatiguée"),
        ("fr", "un·e acteur·rice", "un acteur, une actrice"),
        ("fr", "prends-le", "prends-le"),
        ("fr", "doux/ce", "doux, douce"),
        ("es", "video o vídeo", "video, vídeo"),
        ("es", "más o menos", "más o menos"),
        ("es", "bailarín/ina", "bailarín, bailarina"),
        ("es", "rápido (-mente)", "rápido, rápidamente"),
        ("de", "Delfin oder Delphin", "Delfin, Delphin"),
        ("de", "Lehrer*in", "Lehrer, Lehrerin"),
        ("en", "woman/women", "woman, women"),
        ("en", "donut OR doughnut", "donut, doughnut"),
        ("fr", "heureux(se)", "heureux, heureuse"),
        ("fr", "serveur, euse", "serveur, serveuse"),
        ("fr", "cheval(aux)", "cheval, chevaux"),
        ("fr", "l'ami(s)", "l'ami, amis"),
        ("fr", "mon ami(s)", "mon ami, amis"),
        ("fr", "un/une acteur/actrice", "un acteur, une actrice"),
        ("fr", "suis, es, est", "suis, es, est"),
        ("es", "bañar(se)", "bañar, bañarse"),
        ("es", "sentar(se)", "sentar, sentarse"),
        ("es", "gato(s)", "gato, gatos"),
        ("es", "lápiz(es)", "lápiz, lápices"),
        ("es", "rojo, a", "rojo, roja"),
        ("es", "los/las amigos/as", "los amigos, las amigas"),
        ("de", "das Buch, -er", "das Buch, Bücher"),
        ("de", "Arzt/in", "Arzt, Ärztin"),
        ("de", "mein/meine Freund/in", "mein Freund, meine Freundin"),
    ],
)
def test_an_ending_is_joined_by_the_rules_of_the_lists_language(language, entry, words):
    assert in_a_list(language, entry) == (words.split(", "), [])


@pytest.mark.parametrize(
    ("language", "entry", "words", "reason"),
    [
        ("en", "swim(ed)", "swim", 'no known word is "swim" with "ed"'),
        ("en", "sing(sang)", "sing", 'no known word is "sing" with "sang"'),
        ("en", "see(saw)", "see", 'no known word is "see" with "saw"'),
        ("en", "goose/eese", "goose", 'no known word is "goose" with "eese"'),
        ("en", "singe(ing)", "singe", 'could be "singeing" or "singing"'),
        ("en", "stop(p)ed", "stopped", '"stoped" is not a known word'),
        ("en", "hero(e)s", "heroes", '"heros" is not a known word'),
        ("en", "bab(y/ies)", "baby, babies", '"bab" is not a known word'),
        ("es", "amig(o/a)", "amigo, amiga", '"amig" is not a known word'),
        ("es", "hablar/o", "hablar", 'only "hablar" is taught'),
        ("fr", "beau(belle)", "beau", 'only "beau" is taught'),
        ("fr", "le petit(e) ami(e)", "le petit ami", "which of its words go together"),
        ("fr", "le/la/les chat(s)", "le chat", "which of its words go together"),
        ("de", "der Baum, -¨e", "der Baum", '"-¨e" is left out'),
        ("de", "das Haus, ¨er", "das Haus", '"¨er" is left out'),
        ("la", "altus/a/um", "altus", 'only "altus" is taught'),
        ("la", "pulcher/chra/chrum", "pulcher", 'only "pulcher" is taught'),
        ("la", "servus(i)", "servus", 'only "servus" is taught'),
        ("it", "bello, -a", "bello, bella", 'not known, so check "bella"'),
    ],
)
def test_what_is_doubtful_is_left_out_and_a_note_says_why(
    language, entry, words, reason
):
    taught, notes = in_a_list(language, entry)
    assert taught == words.split(", ")
    assert reason in notes[0]


def test_in_another_language_the_ending_is_added_as_it_stands_with_a_note():
    words, [note] = to_spell("kirjasto(ssa)")
    assert words == ["kirjasto", "kirjastossa"]
    assert 'check "kirjastossa"' in note


def test_the_other_words_of_a_list_tell_its_language():
    assert to_spell("lion(ne)", "chien", "oiseau")[0] == ["lion", "lionne"]
    english = ["middle", "circle", "square", "corner", "edge"]
    assert to_spell("centre/er", *english)[0] == ["centre", "center"]


def test_a_line_of_slashes_is_capped_with_a_note():
    words, [note] = to_spell("/".join("ABCDEFGHIJKLMNOPQRST"))
    assert len(words) == 16
    assert "too many alternatives; only 16 are taught" in note


def test_many_remarks_do_not_multiply_without_end():
    entry = Entry("a" + " (b)" * 14)
    assert len(Alternatives([entry]).answers(entry)) < 40


@given(st.lists(st.sampled_from([*"ab-/(),|. ", " or ", "cat", "ing"]), max_size=12))
def test_any_entry_gives_some_words_with_letters(pieces):
    words, _ = to_spell(" ".join(f"{''.join(pieces)}x".split()))
    assert words
    assert all(any(map(str.isalpha, word)) for word in words)


def test_an_ending_with_an_umlaut_is_not_read_as_a_word_of_its_own(save):
    result = run(save("Schule\nBuch, ¨-er\nBaum, -¨e\nWasser"), "--spell", "--list")
    assert result.stdout.split() == ["Schule", "Buch", "Baum", "Wasser"]
    assert '"¨-er" is left out' in result.stderr


def test_the_teacher_is_shown_what_was_made(save):
    path = save('make(ing)\nchild(s)\n"and/or"\ngrey or gray\nsportif, -ive')
    result = run(path, "--spell", "--list")
    words = 'make making child "and/or" grey gray sportif sportive'
    assert result.stdout.split() == words.split()
    assert result.stderr.startswith(
        'snowman: "child(s)": no known word is "child" with'
    )
    counted = "snowman: 1 note on the list, which --spell --list will show\n"
    assert run(path, "--spell", keyboard=True).stderr == counted


@pytest.mark.parametrize(("typed", "learned"), [("making", 1), ("makeing", 0)])
def test_practice_takes_the_real_word_and_not_the_made_up_one(save, typed, learned):
    path = save("make(ing): To build")
    output = run(path, "--practice", typed=[typed, "make"]).stdout
    assert lines_starting(output, "Learned")[0].startswith(f"Learned {learned} of 1")


def test_the_plain_game_blanks_each_word_of_an_entry(save):
    output = run(save("baby(ies): Two babies and a baby"), typed=["clue"]).stdout
    assert "Clue: Two ___ and a ___\n" in output
