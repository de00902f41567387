"""Every scenario of ours, and every shared one that needs no audio."""

from pathlib import Path

import pytest

from assistant.replay.scenario import Hear, PowerCut, Press, Say, Until, Wait, read_scenario
from tests.dialogue.talk import Talk

ROOT = Path(__file__).parents[2]
FILES = sorted([*(ROOT / "tests/scenarios").glob("*.yaml"), *(ROOT.parent / "shared/scenarios").glob("*.yaml")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_scenario(path, store):
    scenario = read_scenario(path)
    if any(isinstance(step.action, Hear) for step in scenario.steps):
        pytest.skip("needs the replay runner")
    zone = scenario.household.person.zone
    talk = Talk(store, scenario.household, f"{scenario.start.astimezone(zone):%Y-%m-%d %H:%M:%S}")
    events = []
    for step in scenario.steps:
        match step.action:
            case Say(words):
                events += talk.say(words)
            case Press(button):
                events += talk.press(button)
            case Wait(length):
                events += talk.wait(f"{length.total_seconds():.0f}s")
            case Until(moment):
                events += talk.until(f"{moment.astimezone(zone):%Y-%m-%d %H:%M:%S}")
            case PowerCut(length):
                events += talk.power_cut(f"{length.total_seconds():.0f}s")
        assert not step.failures(events), events
        if step.checks:
            events = []
