import plistlib
import re
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from assistant.paths import Paths
from assistant.setup import login
from assistant.setup.login import command, set_start_at_login, starts_at_login

PATHS = Paths(Path('/home/mo/100% "my" $files\\'), Path("/opt/hearth models"))


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(login.platformdirs, "user_config_path", lambda: tmp_path / "config")


def pretend(monkeypatch, platform):
    monkeypatch.setattr(login, "sys", SimpleNamespace(platform=platform, executable=sys.executable))


def switch_on_and_off(read):
    assert not starts_at_login()
    set_start_at_login(PATHS, True)
    assert starts_at_login()
    entry = read()
    for _ in range(2):
        set_start_at_login(PATHS, False)
    assert not starts_at_login()
    return entry


def test_linux_gets_a_desktop_entry_with_its_arguments_escaped(tmp_path, monkeypatch):
    pretend(monkeypatch, "linux")
    entry = switch_on_and_off((tmp_path / "config" / "autostart" / "hearth.desktop").read_text)
    assert r'''"--home" "/home/mo/100%% \\"my\\" \\$files\\\\" "--models" "/opt/hearth models"''' in entry


def test_macos_gets_a_launch_agent(tmp_path, monkeypatch):
    pretend(monkeypatch, "darwin")
    agent = plistlib.loads(switch_on_and_off((tmp_path / "Library/LaunchAgents/hearth.assistant.plist").read_bytes))
    assert (agent["ProgramArguments"], agent["RunAtLoad"]) == (command(PATHS), True)


def test_windows_gets_a_run_value(monkeypatch):
    values = {}

    def find(key, name):
        if name not in values:
            raise FileNotFoundError
        return values[name], 1

    registry = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        REG_SZ=1,
        OpenKey=lambda *_: nullcontext(),
        CreateKey=lambda *_: nullcontext(),
        QueryValueEx=find,
        SetValueEx=lambda key, name, _, kind, value: values.update({name: value}),
        DeleteValue=lambda key, name: find(key, name) and values.pop(name),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    pretend(monkeypatch, "win32")
    line = switch_on_and_off(lambda: values["Hearth"])
    assert re.search(r'pythonw\.exe"? -m assistant --home ".*" --models "/opt/hearth models"$', line)


def test_the_command_runs_hearth_from_any_folder(paths, tmp_path):
    output = subprocess.check_output([*command(paths), "household", "export"], cwd=tmp_path, text=True)
    assert "name: computer" in output
