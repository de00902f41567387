"""`hearth` and `hearth run`."""

import json
import signal
import sys
from datetime import datetime

import click

from assistant.cli.setup import setup
from assistant.events.base import Event
from assistant.paths import Paths
from assistant.setup.models import missing_models


@click.command()
@click.option("--no-window", is_flag=True, help="Run with no screen, and print each event as a line of JSON.")
@click.pass_context
def run(ctx: click.Context, no_window: bool = False) -> None:
    """Listen and answer."""
    paths: Paths = ctx.obj
    if not no_window:
        from ui.app import run_window

        ctx.exit(run_window(paths))
    from assistant.live import LiveAssistant

    if missing_models(paths):
        ctx.invoke(setup)
    assistant = LiveAssistant(paths)
    assistant.subscribe(_print)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    assistant.start()
    try:
        assistant.wait()
    finally:
        assistant.stop()


def _print(event: Event) -> None:
    if event.logged:
        click.echo(json.dumps(event.as_json() | {"at": datetime.now().astimezone().isoformat(timespec="seconds")}))
