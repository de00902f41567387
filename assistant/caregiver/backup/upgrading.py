"""The backup that a newly installed or updated Hearth makes before it changes anything."""

import logging
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from assistant.caregiver.backup.checking import explained
from assistant.core.computer import installation
from assistant.core.computer.login import renew_login
from assistant.core.errors import HearthError
from assistant.core.paths import Paths
from assistant.store.copies import Reason, shelve, work_folder, write_copy
from assistant.store.database import Store, is_outdated, open_store

log = logging.getLogger(__name__)


def take_over(paths: Paths) -> None:
    """Once for each installation or new format. If it fails, Hearth starts all the same, since help must work."""
    note = str(installation.RUNNING).encode()
    try:
        with explained(paths.home):
            known = paths.last_installation.exists() and paths.last_installation.read_bytes() == note
            if installation.RUNNING and paths.home.is_dir() and not known:
                renew_login(paths)
                if paths.store.exists():
                    _back_up(paths)
                paths.last_installation.write_bytes(note)
            elif is_outdated(paths.store):
                _back_up(paths)
                open_store(paths.store, wait_seconds=2).close()  # or a command that never opens it would copy it anew
    except HearthError as error:
        log.warning("The backup before the upgrade failed: %s", error)


def _back_up(paths: Paths) -> None:
    """The store stays in its old format, so that the old version can restore the copy."""
    paths.make_home()
    with work_folder(paths.home) as work:
        with closing(Store(sqlite3.connect(paths.store, timeout=2), execute_plugins=False)) as store:
            write_copy(store, work / "copy.db")
        shelve(paths.home, work / "copy.db", Reason.BEFORE_UPGRADE, datetime.now(UTC))
