"""Starting with usable streams, and ending with the right exit status."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from colorama import just_fix_windows_console

from snowman.errors import SnowmanError
from snowman.terminal.output import drop_unwritten, say, warn
from snowman.terminal.streams import is_editor_window, is_terminal

# The libraries that only some runs import, and the names that pip knows them by.
_LIBRARIES = {
    "chardet": "chardet",
    "markdown_it": "markdown-it-py",
    "openpyxl": "openpyxl",
    "spellchecker": "pyspellchecker",
    "wcwidth": "wcwidth",
}


def exit_status(program: Callable[[], None]) -> int:
    """Run a program, so that no fault outside it ends in a traceback."""
    try:
        # argparse raises SystemExit after the help, and our caller may want to go on.
        with _prepared_streams(), suppress(SystemExit):
            program()
    except SnowmanError as error:
        warn(str(error))
        return 2
    except ModuleNotFoundError as error:
        module = (error.name or "").partition(".")[0]
        if module not in _LIBRARIES:
            raise  # A fault in the game, which no user can mend.
        warn(_how_to_install(_LIBRARIES[module]))
        return 2
    except BrokenPipeError:
        drop_unwritten(sys.stdout)  # The reader has seen enough: not a fault.
    except OSError as error:
        drop_unwritten(sys.stdout)
        warn(f"cannot go on: {error.strerror or error}")
        return 1
    except KeyboardInterrupt:
        return _end_as_interrupted()
    return 0


def _how_to_install(library: str) -> str:
    """The line that says which library is missing, and how to get it."""
    # A bare "pip" may belong to another Python than the one that runs the game.
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    command = f"{python} -m pip install {library}"
    return f"the library {library} is missing; install it with: {command}"


@contextmanager
def _prepared_streams() -> Iterator[None]:
    """Set up the standard streams, and put them back for a calling program."""
    if sys.stdout is None:
        raise OSError("standard output is closed")
    just_fix_windows_console()
    # Windows would use an old code page for a pipe or a file, and lose letters.
    needs_utf_8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    with ExitStack() as afterwards:
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                encoding, errors = stream.encoding, stream.errors
                afterwards.callback(_reconfigure, stream, encoding, errors)
                if stream is sys.stdin:
                    errors = "surrogateescape"  # Invalid bytes are just a bad guess.
                _reconfigure(stream, "utf-8" if needs_utf_8 else encoding, errors)
        yield


def _reconfigure(stream: io.TextIOWrapper, encoding: str, errors: str | None) -> None:
    # Python refuses once a line has been read, as a calling program may have done.
    with suppress(OSError, ValueError):
        stream.reconfigure(encoding=encoding, errors=errors)


def _end_as_interrupted() -> int:
    """Die of SIGINT, so that a shell loop that runs the game stops too."""
    if is_terminal(sys.stdout):
        with suppress(OSError):
            say()
    # In an editor, that would end the pupil's whole shell.
    if sys.platform != "win32" and not is_editor_window(sys.stdin):
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    return 128 + signal.SIGINT
