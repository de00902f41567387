"""What several commands take in."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from assistant.audio.files import read_audio
from assistant.household import Household
from assistant.paths import Paths
from assistant.store.database import open_store
from assistant.store.household import load_household

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def stored_household(paths: Paths) -> Household:
    if not paths.store.exists():
        return Household()
    with closing(open_store(paths.store)) as store:
        return load_household(store)


def checked_audio(files: Sequence[Path]) -> Sequence[Path]:
    """Refuses a broken file before any result is printed. The audio is not kept, since there may be hours of it."""
    for file in files:
        read_audio(file)
    return files
