"""What Windows does differently, acted out on any system."""

import ctypes
import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock
from zoneinfo import ZoneInfoNotFoundError

import certifi
import onnxruntime
import pytest

from assistant.core.children import start_python
from assistant.core.computer import ascii_paths
from assistant.core.files import writing
from assistant.core.household import Person
from assistant.core.networks import load_network
from assistant.core.paths import ROOT
from assistant.outbox import mail
from assistant.speech.audio.port import listed_as

WINDOWS = SimpleNamespace(platform="win32")


@pytest.fixture
def zoe(tmp_path, monkeypatch):
    """Her folder, with the temporary folder in it, on a disk whose short names are those in `short`."""
    user = SimpleNamespace(folder=tmp_path / "Zoë", shared=tmp_path / "ProgramData", short={})

    def short_name(path, buffer, size):
        buffer.value = user.short.get(path, path)
        return len(buffer.value)

    (user.folder / "data").mkdir(parents=True)
    (user.folder / "data" / "phontab").write_text("sounds")
    user.shared.mkdir()
    monkeypatch.setenv("PROGRAMDATA", str(user.shared))
    monkeypatch.setattr("tempfile.tempdir", str(user.folder))
    monkeypatch.setattr(ascii_paths, "sys", WINDOWS)
    kernel = SimpleNamespace(GetShortPathNameW=short_name)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    if not str(tmp_path).isascii():
        pytest.skip("the temporary folder must have an ASCII name")
    return user


def test_a_short_name_is_used_where_there_is_one(zoe):
    zoe.short = {str(zoe.folder): "C:/Users/ZO~1", str(zoe.folder / "data"): "C:/Users/ZO~1/data"}
    assert ascii_paths.scratch_root() == Path("C:/Users/ZO~1")
    with ascii_paths.readable(zoe.folder / "data") as name:
        assert name == ascii_paths.lasting(zoe.folder / "data") == Path("C:/Users/ZO~1/data")
    assert not any(zoe.shared.iterdir())


def test_with_no_short_name_a_copy_is_read_and_then_removed(zoe):
    with (
        ascii_paths.readable(zoe.folder / "data" / "phontab") as file,
        ascii_paths.readable(zoe.folder / "data") as data,
    ):
        assert f"{file}{data}".isascii()
        assert file.read_text() == (data / "phontab").read_text() == "sounds"
    assert not any(ascii_paths.scratch_root().iterdir())


def test_a_library_s_data_is_copied_once_and_again_when_it_changes(zoe):
    first = ascii_paths.lasting(zoe.folder / "data")
    assert str(first).isascii() and first == ascii_paths.lasting(zoe.folder / "data")
    (zoe.folder / "data" / "phontab").write_text("newer sounds")
    assert (ascii_paths.lasting(zoe.folder / "data") / "phontab").read_text() == "newer sounds"


def test_a_file_that_is_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "in use")] * 2, Path.replace

    def busy(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(writing, "sys", WINDOWS)
    monkeypatch.setattr(Path, "replace", busy)
    writing.write_whole(tmp_path / "plan", b"new")
    assert (tmp_path / "plan").read_bytes() == b"new"


@pytest.mark.parametrize("before", ["", "take_input()"])
def test_a_child_never_shares_the_pipe_that_its_parent_reads(before):
    program = f"""
import sys
from assistant.core.children import start_python, take_input
{before}
start_python("-c", "import sys; print(repr(sys.stdin.read()))", stdout=sys.stdout).wait()
print(repr(sys.stdin.read()))"""
    with start_python("-c", program, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.communicate(b"orders")[0].split() == [b"''", b"''" if before else b"'orders'"]


@pytest.mark.parametrize(
    ("chosen", "listed", "found"),
    [
        ("Microphone (USB Audio)", ["Microphone (Realtek)", "Microphone (2- USB Audio)"], 1),
        ("Microphone (3- USB Audio)", ["Microphone (USB Audio)"], 0),
        ("Microphone (USB PnP Sound Devic", ["Microphone (2- USB PnP Sound De"], 0),
        ("Microphone (2- USB PnP Sound De", ["Microphone (USB PnP Sound Devic"], 0),
        ("Microphone (Jabra SPEAK 410 US)", ["Microphone (12- Jabra SPEAK 410"], 0),
        ("Microphone (2- USB Audio)", ["Microphone (USB Audio)", "Microphone (2- USB Audio)"], 1),
        ("Microphone (USB PnP Sound Devic", ["Microphone (2- USB PnP Audio De"], None),
        ("pulse", ["pulse-monitor"], None),
        ("", ["Microphone (USB PnP Sound Devic"], None),
    ],
)
def test_a_microphone_is_found_in_another_socket(chosen, listed, found):
    assert listed_as(chosen, listed) == (None if found is None else listed[found])


def test_usage_reporting_is_off_before_any_network_loads(monkeypatch):
    calls = []
    monkeypatch.setattr(onnxruntime, "disable_telemetry_events", lambda: calls.append("off"))
    monkeypatch.setattr(onnxruntime, "InferenceSession", lambda *_: calls.append("load"))
    load_network(b"")
    assert calls == ["off", "load"]
    loaders = [path.name for path in (ROOT / "assistant").rglob("*.py") if b"InferenceSession" in path.read_bytes()]
    assert loaders == ["networks.py"]


def hearth(*arguments, **environment):
    command = [sys.executable, "-m", "assistant", *arguments]
    return subprocess.run(command, capture_output=True, cwd=ROOT, env=os.environ | environment)


def test_output_is_utf8_whatever_the_code_page(tmp_path):
    (tmp_path / "home.yaml").write_text("person: {name: Łucja, timezone: Europe/Warsaw}", encoding="utf-8")
    hearth("--home", tmp_path, "household", "import", "--yes", tmp_path / "home.yaml")
    assert "Łucja".encode() in hearth("--home", tmp_path, "household", "export", PYTHONIOENCODING="cp1252").stdout


def test_the_version_is_that_of_the_project():
    assert f'\nversion = "{hearth("--version").stdout.split()[-1].decode()}"' in (ROOT / "pyproject.toml").read_text()


def test_a_time_zone_that_windows_cannot_name_stops_nothing(monkeypatch):
    monkeypatch.setattr("tzlocal.get_localzone_name", Mock(side_effect=ZoneInfoNotFoundError))
    assert Person().timezone == "UTC"


def test_mail_does_not_depend_on_the_root_certificates_that_windows_has_fetched(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "platform", "win32")
    runpy.run_path(mail.__file__)
    assert os.environ == {"SSL_CERT_FILE": certifi.where()}
