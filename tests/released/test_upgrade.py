"""What a newly installed or updated Hearth does first with the home that it finds."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from assistant.caregiver.backup.kept import Reason, kept_copies
from assistant.core.computer import installation, login
from tests.released.test_released import HERE, assert_whole
from tests.sessions.conftest import run


@pytest.fixture(autouse=True)
def old_home(paths, monkeypatch):
    shutil.copyfile(HERE / "hearth.db", paths.store)
    monkeypatch.setattr(installation, "RUNNING", 1)


def dump(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as store:
        return sorted(store.iterdump())


def test_each_installation_backs_the_store_up_once_before_it_changes_it(paths, monkeypatch):
    for _ in range(2):
        assert run("household", "export").exit_code == 0
    [copy] = kept_copies(paths)
    assert copy.reason is Reason.BEFORE_UPGRADE
    assert dump(copy.path) == dump(HERE / "hearth.db") != dump(paths.store)
    assert_whole(paths)
    monkeypatch.setattr(installation, "RUNNING", 2)
    run("household", "export")
    assert len(kept_copies(paths)) == 2


def test_a_clone_backs_the_store_up_only_before_its_format_changes(paths, monkeypatch):
    monkeypatch.setattr(installation, "RUNNING", None)
    for last in ("--help", "--help", "export"):
        assert run("household", last).exit_code == 0
    [copy] = kept_copies(paths)
    assert dump(copy.path) == dump(HERE / "hearth.db")


def test_a_backup_that_fails_stops_nothing_and_is_tried_again(paths, caplog):
    paths.backups.write_text("in the way")
    assert run("household", "export").exit_code == 0
    assert "The backup before the upgrade failed" in caplog.text
    paths.backups.unlink()
    run("household", "export")
    assert len(kept_copies(paths)) == 1


def test_erasing_leaves_nothing_of_it(paths):
    run("household", "export")
    assert run("erase", "--yes").exit_code == 0
    assert set(paths.home.glob("*")) <= {paths.graphs}  # the link that the tests share


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's entry")
def test_it_takes_over_starting_at_login_from_a_clone(paths, tmp_path):
    login.set_start_at_login(paths, True, window=False)
    entry = tmp_path / "config/autostart/hearth.desktop"
    ours = entry.read_text()
    entry.write_text(ours.replace(sys.executable, "/clone/.venv/bin/python"))
    run("household", "export")
    assert entry.read_text() == ours
