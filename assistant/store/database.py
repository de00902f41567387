"""Opens the store. Each module of this package keeps one area's tables and names its `migrations`."""

import importlib
import pkgutil
import sqlite3
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database, Migrations

import assistant.store
from assistant.errors import HearthError


class Store(Database):
    """One connection, for one thread."""

    @contextmanager
    def atomic(self) -> Generator[Database, None, None]:
        """Takes the write lock at once: SQLite fails a read that turns into a write if another connection wrote."""
        if self.conn.in_transaction:
            with super().atomic():
                yield self
        else:
            self.conn.execute("BEGIN IMMEDIATE")
            with self.conn:
                yield self


def open_store(path: Path) -> Store:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        store = Store(sqlite3.connect(path, timeout=30), execute_plugins=False)
        store.enable_wal()
        store.execute("PRAGMA synchronous = FULL")  # what was confirmed aloud outlives a power cut
        store.execute("PRAGMA secure_delete = ON")
        if pending := [migrations for migrations in _all_migrations() if migrations.pending(store)]:
            with store.atomic():
                for migrations in pending:
                    migrations.apply(store)
    except sqlite3.DatabaseError as error:
        raise HearthError(f"{path}: the store cannot be opened: {error}") from error
    return store


def _all_migrations() -> list[Migrations]:
    names = [module.name for module in pkgutil.iter_modules(assistant.store.__path__, "assistant.store.")]
    return [module.migrations for module in map(importlib.import_module, names) if hasattr(module, "migrations")]
