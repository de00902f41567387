"""Starts Hearth when the person logs in, so that it comes back after a power cut or an update."""

import plistlib
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from assistant.errors import HearthError
from assistant.paths import Paths

RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
NAME = "Hearth"


def starts_at_login() -> bool:
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, NAME))
        return False
    # Desktops switch an entry off by adding a line to it.
    return _entry().is_file() and not re.search(rb"(?m)^Hidden=true|Autostart-enabled=false", _entry().read_bytes())


def set_start_at_login(paths: Paths, on: bool) -> None:
    try:
        if sys.platform == "win32":
            _set_in_registry(paths, on)
        elif on:
            _entry().parent.mkdir(parents=True, exist_ok=True)
            _entry().write_bytes(launch_agent(paths) if sys.platform == "darwin" else desktop_entry(paths))
        else:
            _entry().unlink(missing_ok=True)
    except OSError as error:
        raise HearthError(f"{error.filename or RUN_KEY}: {error.strerror}") from error


def command(paths: Paths, python: str = sys.executable) -> list[str]:
    """Names both folders, since a login has none of this shell's variables."""
    return [python, "-m", "assistant", "--home", str(paths.home), "--models", str(paths.models)]


def launch_agent(paths: Paths) -> bytes:
    """For macOS, which also starts it again after a crash."""
    return plistlib.dumps(
        {
            "Label": _entry().stem,
            "ProgramArguments": command(paths),
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},
            "ProcessType": "Interactive",
        }
    )


def desktop_entry(paths: Paths) -> bytes:
    """For Linux desktops. An argument is escaped twice: as a quoted word, and as the file's string."""
    words = ['"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command(paths)]
    line = " ".join(words).replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n")
    return f"[Desktop Entry]\nType=Application\nName={NAME}\nExec={line}\nTerminal=false\n".encode()


def _entry() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / "hearth.assistant.plist"
    return platformdirs.user_config_path() / "autostart" / "hearth.desktop"


def _set_in_registry(paths: Paths, on: bool) -> None:
    if sys.platform == "win32":
        import winreg

        without_console = str(Path(sys.executable).with_name("pythonw.exe"))
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key:
            if on:
                winreg.SetValueEx(key, NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(command(paths, without_console)))
            else:
                with suppress(FileNotFoundError):
                    winreg.DeleteValue(key, NAME)
