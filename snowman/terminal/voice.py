"""Speech, from the system's own command or the one in SNOWMAN_VOICE."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

from snowman.errors import SnowmanError
from snowman.letters import alphabets, folded_letters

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
_AMERICAN = "en-us"
_USUAL_VOICE = ["espeak-ng", "-v", _AMERICAN]
_SYSTEM_VOICES = {
    "darwin": ["say"],
    "win32": ["powershell", "-NoProfile", "-NonInteractive", "-Command", _POWERSHELL],
}

# Without it, Windows opens a window for a voice that is started from IDLE.
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class VoiceError(SnowmanError):
    """There is no voice that will do. The message says how to get one."""


class Voice:
    """Says one thing at a time. After one warning, it falls silent."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._command = _command()
        self._warn = warn
        self._speech: subprocess.Popen[bytes] | None = None
        self._errors: IO[bytes] | None = None  # What that speech has complained of.
        self._has_failed = False

    def use_language(self, language: str) -> None:
        """Speak a language such as "fr", if the voice is the game's own espeak-ng."""
        is_ours = not _setting() and sys.platform not in _SYSTEM_VOICES
        if is_ours and language:
            self._command[-1] = _AMERICAN if language == "en" else language

    def check_alphabet(self, words: Iterable[str]) -> None:
        """Raise a VoiceError if the voice would spell out a word, and not say it."""
        program, *arguments = self._command
        has_other_language = re.search(r"-v\s*(?!en)\w", " ".join(arguments))
        if Path(program).stem != "espeak-ng" or has_other_language:
            return
        if any("LATIN" not in alphabets(folded_letters(word)) for word in words):
            raise VoiceError(
                "the list has a word in another alphabet, and the English voice would "
                "name its letters; set SNOWMAN_VOICE to a voice for that language, "
                'such as "espeak-ng -v ru" for Russian, or leave out --aloud'
            )

    def say(self, text: str) -> None:
        """Start to say something, and cut short whatever came before."""
        if not self.works():
            return
        self.stop_speaking()
        try:
            # Unlike a pipe, a file can be read without waiting, and outlives the game.
            self._errors = tempfile.TemporaryFile()  # noqa: SIM115
            self._speech = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=self._errors,
                start_new_session=True,  # So that all it starts can be stopped with it.
                creationflags=_NO_WINDOW,
            )
        except OSError as error:
            self._give_up(str(error.strerror))
            return
        line = f"{text.translate(_MARKUP)}\n".encode()
        with suppress(subprocess.TimeoutExpired):
            self._speech.communicate(line, timeout=_SECONDS_TO_START)
        self.works()

    def stop_speaking(self) -> None:
        """Stop the speech, if it is still going on."""
        if self._speech and self._speech.poll() is None:
            _stop_with_its_children(self._speech)
            self._speech = None  # To be cut short is no failure.
        if self._errors:
            self._errors.close()
            self._errors = None

    def works(self) -> bool:
        """Whether all has gone well so far. If not, this gives the one warning."""
        if not self._has_failed and (cause := self._fault()):
            self._give_up(cause)
        return not self._has_failed

    def _fault(self) -> str:
        """What has gone wrong with the last speech, or "" if nothing has."""
        if self._speech and self._speech.poll():
            return f"exit status {self._speech.returncode}"
        if self._errors:
            # With no sound card, espeak-ng prints such a line, and still exits with 0.
            self._errors.seek(0)
            if line := re.search(rb"(?m)^error: .*", self._errors.read()):
                said = line[0].decode(errors="replace").strip()
                return f'it said "{said}"; check the sound device'
        return ""

    def _give_up(self, cause: str) -> None:
        self._has_failed = True
        self._warn(f"the voice {self._command[0]} failed ({cause}), and is now off")


def _stop_with_its_children(speech: subprocess.Popen[bytes]) -> None:
    """End a voice, and the programs that it has started if it is a script."""
    with suppress(OSError):
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(speech.pid)]
            subprocess.run(command, capture_output=True, creationflags=_NO_WINDOW)
        else:
            os.killpg(speech.pid, signal.SIGKILL)
    speech.kill()
    speech.wait()


def _setting() -> str:
    """The command that the user has chosen for a voice, or ""."""
    return os.environ.get("SNOWMAN_VOICE", "").strip()


def _command() -> list[str]:
    """The voice's program and its arguments, or a VoiceError if there is none."""
    setting = _setting()
    if setting and (program := shutil.which(setting)):
        return [program]  # One path, which may have spaces in it.
    try:
        # On Windows, a backslash is part of a path, and shlex then leaves the quotes.
        parts = shlex.split(setting, posix=os.name != "nt")
    except ValueError as error:
        raise VoiceError(f"SNOWMAN_VOICE is not a command: {error}") from error
    chosen = [part.strip('"') for part in parts]
    name, *arguments = chosen or _SYSTEM_VOICES.get(sys.platform, _USUAL_VOICE)
    if not (program := shutil.which(name)):
        raise VoiceError(
            f"--aloud needs a voice, and {name!r} was not found: install it, or set "
            "SNOWMAN_VOICE to a command that reads aloud, such as espeak-ng"
        )
    return [program, *arguments]
