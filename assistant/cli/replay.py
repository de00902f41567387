"""`hearth replay`."""

import json
from pathlib import Path

import click

from assistant.cli.inputs import FILE
from assistant.paths import Paths
from assistant.replay import runner


@click.command()
@click.argument("file", type=FILE)
@click.pass_obj
def replay(paths: Paths, file: Path) -> None:
    """Run a scenario or an audio file through the whole assistant. Nothing is stored or sent."""
    for event in runner.replay(file, paths):
        click.echo(json.dumps(event))
