"""The `hearth` command. Each subcommand is the function of its name in the module of its name."""

import importlib
import io
import keyword
import sys
from pathlib import Path
from typing import Any

import click

from assistant.core.computer.elevation import own_new_files
from assistant.core.errors import HearthError
from assistant.core.paths import Paths

COMMANDS = [
    *("run", "setup", "doctor", "login", "household", "import", "card", "voice", "words"),
    *("backup", "restore", "erase"),
    *("understand", "transcribe", "replay", "sessions", "compare", "report", "evaluate"),
]


class _Commands(click.Group):
    """Imports only the command that is run, so that none needs another's system libraries."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        """Windows would write to a file or a pipe in its own code page, which lacks most of the world's letters."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # pythonw has neither
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(importlib.import_module(f"assistant.cli.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HearthError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, invoke_without_command=True)
@click.option("--home", type=click.Path(file_okay=False, path_type=Path), help="The person's data folder.")
@click.option("--models", type=click.Path(file_okay=False, path_type=Path), help="The folder of downloaded models.")
@click.version_option(package_name="hearth")
@click.pass_context
def hearth(ctx: click.Context, home: Path | None, models: Path | None) -> None:
    """An offline voice assistant. With no command, it opens the window and listens."""
    own_new_files()
    ctx.obj = Paths.find(home, models)
    if ctx.invoked_subcommand not in (None, "run", "erase"):  # the worker does it for `run`
        from assistant.caregiver.backup.upgrading import take_over

        take_over(ctx.obj)
    if ctx.invoked_subcommand is None:
        from assistant.cli.run import run

        ctx.invoke(run)
