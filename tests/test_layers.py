"""Imports run one way, so that each part can be read knowing only those below it."""

import ast
import re
import sys
from graphlib import TopologicalSorter

from helpers import ROOT, run

LAYERS = """
    __main__ cli reports lessons modes options asking screen commands view record
    wordfile round clues score levels game language vocabulary terminal letters text
    libraries errors __init__
""".split()  # noqa: SIM905 (it reads better as words)
PACKAGE = ROOT / "snowman"


def file_of(module):
    """The file that a dotted name is imported from."""
    path = ROOT.joinpath(*module.split("."))
    for file in (path.with_suffix(".py"), path / "__init__.py"):
        # Compared by name, since Windows would take "Mode" for mode.py.
        if file.exists() and module == module.lower():
            return file
    return file_of(module.rpartition(".")[0])


def imported_by(file):
    """The package's files that a file imports, at its top or in a function."""
    names = []
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
    return {file_of(name) for name in names if name.startswith("snowman.")}


IMPORTS = {file: imported_by(file) for file in PACKAGE.rglob("*.py")}


def depth(file):
    return LAYERS.index(file.relative_to(PACKAGE).parts[0].removesuffix(".py"))


def test_no_layer_imports_one_above_it():
    upward = [
        f"{file.name} imports {other.name}"
        for file, others in IMPORTS.items()
        for other in others
        if depth(other) < depth(file)
    ]
    assert upward == []


def test_no_files_import_each_other_in_a_circle():
    order = list(TopologicalSorter(IMPORTS).static_order())  # A circle raises.
    assert order.index(PACKAGE / "game.py") < order.index(PACKAGE / "cli.py")


def test_the_game_knows_nothing_of_the_terminal_or_the_disk():
    assert IMPORTS[PACKAGE / "game.py"] == {PACKAGE / "letters.py"}


def test_only_the_reports_and_the_choice_of_a_sitting_import_the_lessons():
    importers = {
        file.relative_to(PACKAGE).parts[0]
        for file, others in IMPORTS.items()
        if any(other.is_relative_to(PACKAGE / "lessons") for other in others)
    }
    assert importers == {"cli.py", "reports", "lessons"}


def test_the_plain_game_never_asks_whether_a_round_is_a_lesson():
    names = ["game", "cli", "commands", "round", "screen"]
    files = [PACKAGE / f"{name}.py" for name in names]
    for file in [*files, *(PACKAGE / "view").rglob("*.py")]:
        nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
        used = {node.id for node in nodes if isinstance(node, ast.Name)}
        used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        assert not used & {"Activity", "activity", "practice", "spell", "test", "step"}


def test_a_plain_round_loads_no_lesson_and_no_report():
    script = "import sys, snowman.cli; snowman.cli.main([]); print(*sys.modules)"
    output = run(program=[sys.executable, "-c", script], typed=["hint"] * 26).stdout
    loaded = output.splitlines()[-1].split()
    assert "You win" in output
    assert "snowman.game" in loaded
    assert [name for name in loaded if re.search("lessons|reports|course", name)] == []
