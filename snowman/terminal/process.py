"""Starting with usable streams, and ending with the right exit status."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from colorama import just_fix_windows_console

from snowman.errors import SnowmanError
from snowman.libraries import how_to_install
from snowman.terminal.output import drop_unwritten, say, warn
from snowman.terminal.streams import is_editor_window, is_terminal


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
        warn(how_to_install(error))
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
