import re

import click
import pytest

from assistant.cli.main import COMMANDS, hearth
from assistant.paths import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_documented(name):
    command = hearth.get_command(click.Context(hearth), name)
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    for subcommand in getattr(command, "commands", [""]):
        assert f"hearth {name} {subcommand}".strip() in manual


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
