import docx
import pytest
from office_files import PETS, YOUNG, outcomes_of_damage, saved, zipped

from snowman.vocabulary.entry import WordListError


def document_parts(body):
    return {"word/document.xml": f'<document xmlns="w"><body>{body}</body></document>'}


def paragraph(text):
    return f"<p><r><t>{text}</t></r></p>"


def table(*rows):
    def cell(text):
        return f"<tc>{''.join(map(paragraph, text.split('/')))}</tc>"

    inside = "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
    return f"<tbl>{inside}</tbl>"


@pytest.fixture
def read_body(read):
    return lambda body, **more: read(zipped(document_parts(body)), **more)


DOCUMENT = document_parts(
    "<sdt><sdtContent><p><pPr><tabs><tab/></tabs></pPr><r><t>c</t></r>"
    "<del><r><delText>o</delText><tab/></r></del><ins><r><t>at</t></r></ins>"
    "<r><rPr><vanish/></rPr><t>s</t></r><r><tab/><t>It purrs</t><br/></r>"
    "<hyperlink><r><t>yo</t><noBreakHyphen/><t>yo</t></r></hyperlink></p></sdtContent>"
    "</sdt><p><r><Choice><txbxContent><p><r><t>hen</t></r></p></txbxContent></Choice>"
    "<Fallback><txbxContent><p><r><t>hen</t></r></p></txbxContent></Fallback></r></p>"
)


def test_every_kind_of_run(read):
    assert read(zipped(DOCUMENT), "a.docx") == ([PETS[0], "yo-yo", "hen"], [])


def test_a_form_in_a_table_is_not_played(read):
    handout = docx.Document()
    cells = handout.add_table(1, 3).rows[0].cells
    for cell, text in zip(cells, ["Name:", "Date:", "Class:"], strict=True):
        cell.text = text
    handout.add_paragraph("cat")
    assert read(saved(handout))[0] == ["cat"]


@pytest.mark.parametrize(("is_bold", "first_entry"), [(True, 1), (False, 0)])
def test_a_handouts_header_is_known_by_its_bold_type(read, is_bold, first_entry):
    handout = docx.Document()
    table = handout.add_table(0, 2)
    for row in YOUNG:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.paragraphs[0].add_run(text).bold = is_bold and row is YOUNG[0]
    entries = ["\t".join(row) for row in YOUNG[first_entry:]]
    assert read(saved(handout)) == (entries, [])


def test_a_handout_with_a_list(read):
    handout = docx.Document()
    handout.add_heading("Pets")
    handout.add_paragraph("Learn these, and bring them back on Friday.")
    for line in ["cat – It purrs", "guinea pig: It squeaks"]:
        handout.add_paragraph(line, style="List Number")
    assert read(saved(handout)) == (PETS, ["line 2: not played: it is an instruction"])


@pytest.mark.parametrize(
    ("rows", "entries"),
    [
        (
            [["Meaning", "Term"], ["It\npurrs", "cat"], ["It squeaks", "guinea pig"]],
            PETS,
        ),
        ([["1. cat", "3. dog"], ["2. hen", "4. pig"]], ["cat", "dog", "hen", "pig"]),
        (
            [["Look", "Cover", "Write"], ["cat", "", ""], ["dog", "", ""]],
            ["cat", "dog"],
        ),
        ([["cat\ndog\nhen", "pig\nfox"]], ["cat", "dog", "hen", "pig", "fox"]),
    ],
)
def test_a_handout_with_a_table(read, rows, entries):
    handout = docx.Document()
    table = handout.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    assert read(saved(handout)) == (entries, [])


CAT, HEN = paragraph("cat"), paragraph("hen")
ASK = "<r><t>Click or tap here to enter text.</t></r>"
EMPTY_BOX = "<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{}</sdtContent></sdt>"
SIDE_BY_SIDE = "read as lists side by side; if it is one table, add --columns 1,2"


@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize(
    "arrow",
    ['<sym font="Wingdings" char="F0E0"/>', '<sym char="f0f3"/>', "<t>\uf0e8</t>"],
)
def test_the_arrow_that_word_makes(read_body, arrow, gap):
    line = "<p><r><t>{}" + f"{gap}</t>{arrow}<t>{gap}" + "{}</t></r></p>"
    body = "".join(line.format(*pet.split("\t")) for pet in PETS)
    assert read_body(body) == (PETS, [])


def test_a_table_of_contents_is_not_played(read_body):
    kind = '<docPartObj><docPartGallery val="Table of Contents"/></docPartObj>'
    lines = paragraph("Inhalt") + paragraph("Pets\t2")
    contents = f"<sdt><sdtPr>{kind}</sdtPr><sdtContent>{lines}</sdtContent></sdt>"
    assert read_body(contents + CAT + HEN) == (["cat", "hen"], [])


def test_a_table_of_contents_is_known_by_its_style_too(read):
    handout = docx.Document()
    style = handout.styles.add_style("toc 1", docx.enum.style.WD_STYLE_TYPE.PARAGRAPH)
    handout.add_paragraph("Pets\t2", style)
    handout.add_paragraph("cat")
    assert read(saved(handout)) == (["cat"], [])


def test_an_unfilled_box_is_empty(read_body):
    in_a_line = f"<p>{EMPTY_BOX.format(ASK)}</p>"
    assert read_body(CAT + in_a_line + EMPTY_BOX.format(f"<p>{ASK}</p>")) == (
        ["cat"],
        [],
    )


def test_an_unfilled_cell_keeps_its_place(read_body):
    rows = table(["Example", "Word"], ["?", "cat"])
    box = EMPTY_BOX.format(f"<tc><p>{ASK}</p></tc>")
    assert read_body(rows.replace(f"<tc>{paragraph('?')}</tc>", box)) == (["cat"], [])


def test_a_table_in_a_text_box(read_body):
    rows = table(["Word", "Clue"], *(pet.split("\t") for pet in PETS))
    box = f"<txbxContent>{rows}</txbxContent>"
    body = f"<p><r><Choice>{box}</Choice><Fallback>{box}</Fallback></r></p>"
    assert read_body(body) == (PETS, [])


@pytest.mark.parametrize(
    "change",
    [
        "<p><pPr><rPr><del/></rPr></pPr><r><t>h</t></r></p>" + paragraph("en"),
        "<p><pPr><rPr><del/></rPr></pPr><del><r><t>ox</t></r></del></p>" + HEN,
        "<p><moveFrom><r><t>ox</t></r></moveFrom><moveTo><r><t>hen</t></r></moveTo></p>",
        table(["ox"], ["hen"]).replace("<tr>", "<tr><trPr><del/></trPr>", 1),
    ],
)
def test_tracked_changes_are_taken_as_made(read_body, change):
    assert read_body(change)[0] == ["hen"]


NUMBERS = ["un/deux/trois", "one/two/three, a trio"]
PAIRED = ["un\tone", "deux\ttwo", "trois\tthree, a trio"]


def test_cells_of_many_paired_lines(read_body):
    assert read_body(table(["French", "English"], NUMBERS)) == (PAIRED, [])


def test_lines_that_may_pair_up_get_a_note_with_the_remedy(read_body):
    rows = table(["un/deux/trois", "one/two/three"])
    assert read_body(rows) == (
        ["un", "deux", "trois", "one", "two", "three"],
        [f"line 1: {SIDE_BY_SIDE}"],
    )
    assert read_body(rows, columns=["1", "2"])[0][0] == PAIRED[0]


def test_lines_that_do_not_pair_up_under_a_header_get_a_note(read_body):
    _, notes = read_body(table(["French", "English"], ["un/deux/trois", "one/two"]))
    assert notes[0].startswith("line 1: read as lists side by side")


def test_a_bracket_after_a_bold_word_is_not_played(read):
    handout = docx.Document()
    line = handout.add_paragraph()
    line.add_run("Regen").bold = True
    line.add_run(" (Rain): It falls in drops")
    assert read(saved(handout))[0] == ["Regen\tIt falls in drops"]


def test_a_bold_heading_among_plain_words_gets_a_note(read):
    handout = docx.Document()
    for word in ["Hen", "Cow", "Fruit", "Fig"]:
        handout.add_paragraph().add_run(word).bold = word == "Fruit"
    note = "line 3: played, but it stands out as a heading does"
    assert read(saved(handout))[1] == [note]


BOMB = '<!DOCTYPE a [<!ENTITY b "cat">]><document><p><t>&b;</t></p></document>'


@pytest.mark.parametrize(
    "xml", ["<a>" * 5000 + "</a>" * 5000, BOMB, BOMB.encode("utf-16")], ids=range(3)
)
def test_a_document_that_word_would_not_write_is_refused(read, xml):
    with pytest.raises(WordListError, match="damaged"):
        read(zipped({"word/document.xml": xml}))


def test_any_damage_gives_entries_or_a_refusal(read):
    assert outcomes_of_damage(read, DOCUMENT) == {"played", "refused"}


def test_a_look_cover_write_sheet(read_body):
    words = ["believe", "bicycle", "breath"]
    headings = ["Look and say", "Monday", "Tuesday", "Wednesday", "Thursday"]
    assert read_body(table(headings, *([word, "", "", "", ""] for word in words))) == (
        words,
        ["line 1: not played: it seems to name the columns"],
    )


def test_brackets_stay_if_two_bold_words_would_be_one_without_them(read):
    handout = docx.Document()
    for rest in (" (after): to mind", " (for): to seek"):
        line = handout.add_paragraph()
        line.add_run("look").bold = True
        line.add_run(rest)
    assert read(saved(handout)) == (
        ["look (after)\tto mind", "look (for)\tto seek"],
        [],
    )
