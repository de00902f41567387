"""How far set-up has got on this computer."""

from assistant.store.database import Store
from assistant.store.household import household_version
from assistant.store.settings import get_setting, set_setting

_KEY = "setup"


def is_first_start(store: Store) -> bool:
    """A household that was imported from a file needs no set-up."""
    return household_version(store) == 0 and get_setting(store, _KEY) is None


def is_unfinished(store: Store) -> bool:
    return get_setting(store, _KEY) == "unfinished" or is_first_start(store)


def put_off(store: Store) -> None:
    if get_setting(store, _KEY) is None:
        set_setting(store, _KEY, "unfinished")


def finish(store: Store) -> None:
    set_setting(store, _KEY, "finished")
