"""Her shopping list."""

from collections.abc import Iterable

from sqlite_utils import Database, Migrations

from assistant.store.database import Store

migrations = Migrations("shopping")


@migrations()
def create_shopping(db: Database) -> None:
    db.execute("CREATE TABLE shopping (id INTEGER PRIMARY KEY, item TEXT NOT NULL)")


def shopping_list(store: Store) -> list[str]:
    """In the order in which she added them."""
    return [item for (item,) in store.execute("SELECT item FROM shopping ORDER BY id")]


def save_shopping_list(store: Store, items: Iterable[str]) -> None:
    with store.atomic():
        store.execute("DELETE FROM shopping")
        store.conn.executemany("INSERT INTO shopping (item) VALUES (?)", [(item,) for item in items])
