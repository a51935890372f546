"""Imports run one way, so that each part can be read knowing only those below it."""

import ast
from graphlib import TopologicalSorter

from helpers import ROOT

LAYERS = """
    __main__ cli reports gradebook modes selection options screen view commands record
    wordfile round score marking levels game vocabulary terminal letters
    text errors __init__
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
