"""What a slow computer leaves out. The costs are given, but for the one test that measures."""

import time
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from assistant.adaptation.loading import load_recogniser
from assistant.core.components import Component
from assistant.core.household import Assistant, Household
from assistant.runtime.live import LiveAssistant, pace
from assistant.runtime.live.recogniser_loader import RecogniserLoader
from assistant.runtime.speed import costs, report, timing
from assistant.runtime.speed.costs import HEARING, NEURAL, SECOND_OPINION, Costs, load_costs, save_costs
from assistant.runtime.supervision.link import Link
from assistant.runtime.supervision.orders import Orders
from assistant.speech.asr.recogniser import Recogniser
from assistant.store.household import save_household
from tests.speech.listening.conftest import HOUSEHOLD, Room
from tests.virtual_audio import wait_for

BRITISH = Assistant(voice="en_GB-cori-high")


def given(seconds, days_ago=0):
    return Costs(costs._computer(), seconds, time.time() - days_ago * 24 * 3600)


@pytest.fixture
def computer(monkeypatch):
    """The costs that measuring will find. It notes under "asked" which parts were measured."""
    found = {SECOND_OPINION: 4.0, BRITISH.voice: 0.3, HEARING: 0.1, "asked": []}

    def measure(paths, parts, known):
        found["asked"].append(list(parts))
        return given(known.seconds | {part: found[part] for part in parts})

    monkeypatch.setattr(pace, "SETTLE_SECONDS", 0)
    for module in (pace, report):
        monkeypatch.setattr(module, "measure", measure)
    return found


def test_it_measures_by_itself_once_and_never_during_a_conversation(with_whisper, computer):
    first = pace.Pace(with_whisper, BRITISH)
    first.follow(BRITISH, idle=False)
    assert not (computer["asked"] or first.left_out)
    wait_for(lambda: first.follow(BRITISH, idle=True) or first.left_out)
    restarted = pace.Pace(with_whisper, BRITISH)
    assert restarted.left_out == first.left_out == {SECOND_OPINION}
    restarted.follow(BRITISH, idle=True)
    assert computer["asked"] == [[HEARING, SECOND_OPINION, BRITISH.voice]]


def test_what_was_too_slow_gets_another_chance_the_next_day(with_whisper, computer):
    save_costs(with_whisper, given({HEARING: 0.1, SECOND_OPINION: 0.5, BRITISH.voice: 0.9}, days_ago=1))
    today = pace.Pace(with_whisper, BRITISH)
    assert today.left_out == {BRITISH.voice}
    wait_for(lambda: today.follow(BRITISH, idle=True) or not today.left_out)
    assert computer["asked"] == [[BRITISH.voice]]


def test_the_caregiver_can_keep_everything_and_the_usual_voice_always_stays(with_whisper):
    slow = given({SECOND_OPINION: 9, NEURAL: 9, BRITISH.voice: 9, Assistant.voice: 9})
    assert slow.left_out(with_whisper, BRITISH) == {SECOND_OPINION, BRITISH.voice}
    assert slow.left_out(with_whisper, Assistant()) == {SECOND_OPINION}
    assert not slow.left_out(with_whisper, replace(BRITISH, accept_slow_replies=True))


def test_costs_from_another_computer_or_a_damaged_file_do_not_count(paths):
    save_costs(paths, Costs("a Raspberry Pi", {SECOND_OPINION: 9}))
    assert load_costs(paths) == Costs()
    paths.speed.write_bytes(b'{"seconds": ')
    assert load_costs(paths) == Costs()


def test_doctor_says_what_is_left_out_and_the_running_assistant_follows(with_whisper, computer):
    running = pace.Pace(with_whisper, BRITISH)
    found = {finding.subject: finding for finding in report.check_speed(with_whisper, BRITISH)}
    assert all(finding.ok for finding in found.values())
    assert "4.00 s" in found["Speed of the second opinion"].text
    assert [subject for subject in found if "too slow" in found[subject].text] == ["Speed of the second opinion"]
    running.follow(BRITISH, idle=True)
    assert (running.left_out, len(computer["asked"])) == ({SECOND_OPINION}, 1)
    assert "leaves it out" in report.slowness_text(with_whisper, BRITISH)


def test_the_caregiver_is_told_of_a_computer_that_is_too_slow_to_listen(paths):
    save_costs(paths, given({HEARING: 0.1}))
    assert report.slowness_text(paths, Assistant()) == ""
    save_costs(paths, given({HEARING: 0.9}))
    assert "Replies will be late" in report.slowness_text(paths, Assistant())


def test_only_the_running_assistant_leaves_anything_out(with_whisper, store, monkeypatch):
    monkeypatch.setattr(Recogniser, "load", lambda recogniser: recogniser)
    save_costs(with_whisper, given({SECOND_OPINION: 9}))
    assert load_recogniser(with_whisper, HOUSEHOLD).rehears
    room = Room(with_whisper, store, HOUSEHOLD, datetime(2027, 1, 4, 10, tzinfo=UTC))
    loader = RecogniserLoader(with_whisper, print)

    def rehears(left_out):
        loader.follow(room.engine, 0, frozenset(left_out))
        return room.engine.listener and room.engine.listener.recogniser.rehears

    wait_for(lambda: rehears([SECOND_OPINION]) is False, 180)
    wait_for(lambda: rehears([]), 180)


def test_the_usual_voice_speaks_in_place_of_one_that_is_too_slow(paths, store, virtual_audio, monkeypatch):
    loaded = []
    monkeypatch.setattr("assistant.runtime.live.devices._load_voice", loaded.append)
    save_household(store, Household(assistant=BRITISH))
    save_costs(paths, given({BRITISH.voice: 2}))
    assistant = LiveAssistant(paths, link := Link())
    link.orders = Orders(without=frozenset({Component.HEARING}))
    assistant.start()
    try:
        wait_for(lambda: loaded, 60)
    finally:
        assistant.stop()
    assert loaded == [paths.speaking_voice(Assistant.voice)]


def test_time_spent_waiting_for_the_processor_is_no_cost():
    assert timing._least(lambda: time.sleep(0.2)) < 0.1


def test_the_real_whisper_is_measured_and_a_missing_part_is_passed_over(with_whisper):
    measured = costs.measure(with_whisper, [SECOND_OPINION, "en_GB-nobody-high"], given({NEURAL: 1}))
    assert set(measured.seconds) == {NEURAL, SECOND_OPINION} and 0.01 < measured.seconds[SECOND_OPINION] < 60
