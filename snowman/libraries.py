"""What to tell someone whose Python lacks a library that the game needs."""

import sys

# Each library's module, and the name that pip knows it by.
_LIBRARIES = {
    "chardet": "chardet",
    "colorama": "colorama",
    "markdown_it": "markdown-it-py",
    "openpyxl": "openpyxl",
    "spellchecker": "pyspellchecker",
    "wcwidth": "wcwidth",
}


def how_to_install(error: ModuleNotFoundError) -> str:
    """The line that says which library is missing, and how to get it."""
    library = _LIBRARIES.get((error.name or "").partition(".")[0])
    if library is None:
        raise error  # A fault in the game, which no user can mend.
    from importlib.util import find_spec  # The game starts sooner without it.

    # A bare "pip" may belong to another Python than the one that runs the game.
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    has_pip = find_spec("pip") is not None  # An environment that uv made has none.
    installer = f"{python} -m pip install" if has_pip else f"uv pip install -p {python}"
    return f"the library {library} is missing; install it with: {installer} {library}"
