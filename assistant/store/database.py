"""Opens the store. Each module of this package keeps one area's tables and names its `migrations`."""

import importlib
import pkgutil
import sqlite3
from collections.abc import Generator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Self

from sqlite_utils import Database, Migrations

import assistant.store
from assistant.core.errors import HearthError
from assistant.core.paths import keep_private, make_private_folder

IN_MEMORY = Path(":memory:")  # one store for all this process's threads, for when the disk cannot be written


class Store(Database):
    """One connection, for one thread."""

    durable = True  # false in memory

    def __enter__(self) -> Self:
        """Leaving closes it."""
        return self

    def revision(self) -> tuple[int, int]:
        """The first number changes when another connection has written, and the second when this one has."""
        return self.execute("PRAGMA data_version").fetchone()[0], self.conn.total_changes

    @contextmanager
    def atomic(self) -> Generator[Database, None, None]:
        """Takes the write lock at once: SQLite fails a read that turns into a write if another connection wrote."""
        if self.conn.in_transaction:
            with super().atomic():
                yield self
        else:
            try:
                self.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if is_locked(error):
                    raise LockedStoreError("Another program holds Hearth's store. Close it, and try again.") from error
                raise
            with self.conn:
                yield self


class LockedStoreError(HearthError, sqlite3.OperationalError):
    sqlite_errorcode = sqlite3.SQLITE_BUSY


class DamagedStoreError(HearthError):
    """One that `assistant.caregiver.backup.rescue` is for, as a full disk or a newer format is not."""


def open_store(path: Path, shown_as: Path | None = None, wait_seconds: float = 30) -> Store:
    """Brings an older format up to date, in one transaction. Errors name the file `shown_as`. The wait is for locks."""
    name = shown_as or path
    try:
        with ExitStack() as on_failure:
            store = Store(_connect(path, wait_seconds), execute_plugins=False)
            store.durable = path != IN_MEMORY
            on_failure.callback(store.close)
            if _applied(store) - _known():
                raise HearthError(f"{name}: a newer Hearth wrote this, and this one could spoil it. Upgrade Hearth.")
            store.enable_wal()
            make_safe(store.conn)
            if _known() - _applied(store):
                with store.atomic():
                    for migrations in all_migrations():
                        migrations.apply(store)
            on_failure.pop_all()
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if is_damage(error):
            raise DamagedStoreError(f"{name}: the store is damaged. Start Hearth, which mends it.") from error
        raise HearthError(f"{name}: the store cannot be opened: {error}") from error
    return store


def is_outdated(path: Path) -> bool:
    """Whether opening it would change its format. Any other trouble is for `open_store` to report."""
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        if path.exists():
            with Store(sqlite3.connect(path, timeout=0.5), execute_plugins=False) as store:
                return set() < _applied(store) < _known()
    return False


def make_safe(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # what was confirmed aloud outlives a power cut
    connection.execute("PRAGMA fullfsync = ON")  # on macOS too
    connection.execute("PRAGMA secure_delete = ON")


def is_locked(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def is_damage(error: BaseException) -> bool:
    """Text that is not UTF-8 is found by Python, so that error has no code of SQLite's."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    undecodable = isinstance(error, UnicodeDecodeError) or str(error).startswith("Could not decode")
    return (
        undecodable or isinstance(error, DamagedStoreError) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    )


def all_migrations() -> list[Migrations]:
    names = [module.name for module in pkgutil.iter_modules(assistant.store.__path__, "assistant.store.")]
    return [module.migrations for module in map(importlib.import_module, names) if hasattr(module, "migrations")]


def _connect(path: Path, wait_seconds: float) -> sqlite3.Connection:
    if path == IN_MEMORY:
        return sqlite3.connect("file:/hearth?vfs=memdb", uri=True, timeout=30)
    make_private_folder(path.parent)
    keep_private(path)
    return sqlite3.connect(path, timeout=wait_seconds)


@cache
def _known() -> set[tuple[str, str]]:
    with Database(memory=True, execute_plugins=False) as blank:
        return {(area.name, step.name) for area in all_migrations() for step in area.pending(blank)}


def _applied(store: Store) -> set[tuple[str, str]]:
    if not store.table(Migrations.migrations_table).exists():
        return set()
    return set(store.execute(f"SELECT migration_set, name FROM {Migrations.migrations_table}"))
