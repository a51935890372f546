"""Speech, from the system's own command or the one in SNOWMAN_VOICE."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from snowman.errors import SnowmanError

# Long enough to see that the command cannot start. Speech itself is never waited for.
_SECONDS_TO_START = 0.2

# A voice would take [[...]], <...> and \... for instructions.
_MARKUP = str.maketrans("[]<>\\", "     ")

# The text comes on standard input, so that it can never be run as part of this.
_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech; "
    "$text = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd(); "
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak($text)"
)
_SYSTEM_VOICES = {
    "darwin": ["say"],
    "win32": ["powershell", "-NoProfile", "-NonInteractive", "-Command", _POWERSHELL],
}


class VoiceError(SnowmanError):
    """There is no voice. The message says how to get one."""


class Voice:
    """Says one thing at a time. After one warning, it falls silent."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._command = _command()
        self._warn = warn
        self._speech: subprocess.Popen[bytes] | None = None
        self._has_failed = False

    def say(self, text: str) -> None:
        """Start to say something, and cut short whatever came before."""
        if not self.works():
            return
        if self._speech:
            self._speech.kill()
            self._speech.wait()
        try:
            self._speech = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            self._give_up(str(error.strerror))
            return
        line = f"{text.translate(_MARKUP)}\n".encode()
        with suppress(subprocess.TimeoutExpired):
            self._speech.communicate(line, timeout=_SECONDS_TO_START)
        self.works()

    def works(self) -> bool:
        """Whether all has gone well so far. If not, this gives the one warning."""
        if not self._has_failed and self._speech and self._speech.poll():
            self._give_up(f"exit status {self._speech.returncode}")
        return not self._has_failed

    def _give_up(self, cause: str) -> None:
        self._has_failed = True
        self._warn(
            f"the voice {self._command[0]} failed ({cause}); going on without it"
        )


def _command() -> list[str]:
    try:
        # On Windows, a backslash is part of a path, and shlex then leaves the quotes.
        parts = shlex.split(os.environ.get("SNOWMAN_VOICE", ""), posix=os.name != "nt")
    except ValueError as error:
        raise VoiceError(f"SNOWMAN_VOICE is not a command: {error}") from error
    chosen = [part.strip('"') for part in parts]
    name, *arguments = chosen or _SYSTEM_VOICES.get(sys.platform, ["espeak-ng"])
    if not (program := shutil.which(name)):
        raise VoiceError(
            f"--aloud needs a voice, and {name!r} was not found: install it, or set "
            "SNOWMAN_VOICE to a command that reads aloud, such as espeak-ng"
        )
    return [program, *arguments]
