"""`hearth household`."""

from contextlib import closing
from pathlib import Path

import click

from assistant.files.household import household_yaml, read_household
from assistant.paths import Paths
from assistant.store.database import open_store
from assistant.store.household import load_household, save_household


@click.group()
def household() -> None:
    """The caregiver's settings, as YAML."""


@household.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def import_(paths: Paths, file: Path) -> None:
    """Replace the settings with those in FILE. A running Hearth takes them up at once."""
    new = read_household(file)
    with closing(open_store(paths.store)) as store:
        save_household(store, new)
    click.echo(
        f"Imported. Contacts: {len(new.contacts)}. Medicines: {len(new.medicines)}. Time zone: {new.person.timezone}.",
        err=True,
    )


@household.command()
@click.pass_obj
def export(paths: Paths) -> None:
    """Print the settings. They include the alert addresses, which are secrets."""
    with closing(open_store(paths.store)) as store:
        click.echo(household_yaml(load_household(store)).encode(), nl=False)  # UTF-8, whatever the terminal's own
