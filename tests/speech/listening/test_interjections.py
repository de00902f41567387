"""Synthetic speech over a synthetic television, with the real Whisper."""

from unittest.mock import Mock

import numpy as np
import pytest

from assistant.adaptation.loading import load_recogniser
from assistant.speech.asr.choice import Hypothesis, Recognition
from assistant.speech.asr.keywords import Keywords
from assistant.speech.audio.samples import RATE
from assistant.speech.listening.foreground import Foreground
from assistant.speech.listening.keyword_spotter import KeywordSpotter, Spot
from assistant.speech.listening.room import Room
from tests.speech.listening.conftest import HOUSEHOLD
from tests.speech.synthetic import NEWS, over, speech, spoken


@pytest.fixture(scope="module")
def recogniser(whole_home):
    return load_recogniser(whole_home, HOUSEHOLD).load()


@pytest.fixture
def deaf_spotters(monkeypatch):
    monkeypatch.setattr(KeywordSpotter, "_spots", lambda *_: ())


def misspot(monkeypatch, text, sure):
    """Each spotter takes every phrase that is shorter than two seconds for this call."""

    def spots(spotter, alternatives, begin, keywords):
        words = alternatives[0].words
        if keywords is spotter._recogniser.urgent and words and words[-1].end < 2:
            start, end = (begin + round(seconds / 0.03) for seconds in (words[0].start, words[-1].end))
            yield Spot(True, text, 0.95, sure, start, end, True, True, start)

    monkeypatch.setattr(KeywordSpotter, "_spots", spots)


def after(room, sound):
    room.hear(sound)
    return room.after()


def test_a_call_that_the_spotters_miss_is_still_heard(room, deaf_spotters):
    assert "help_called" in after(room, over(spoken("I've fallen and I can't get up."), below_db=10))


def test_so_is_a_request_after_the_name(room, deaf_spotters):
    events = after(room, over(speech("Computer.", 0.15, "What time is it?"), below_db=10))
    assert events["understood"]["intent"] == "tell_time"


@pytest.mark.parametrize("words", ["Would you like some more tea?", "Well, I can't help that."])
def test_other_words_over_the_television_bring_nothing(room, words):
    assert not after(room, over(spoken(words), below_db=10)).keys() & {"woke", "help_called", "concern_raised"}


def test_a_word_that_only_a_spotter_takes_for_help_starts_no_countdown(room, monkeypatch):
    misspot(monkeypatch, "help", sure=False)
    assert "help_called" not in after(room, over(spoken("Canvas."), below_db=10))


def test_in_a_quiet_room_such_a_call_gets_a_question_and_her_silence_alerts(room, monkeypatch):
    misspot(monkeypatch, "i'm hurt", sure=True)
    events = after(room, speech("Six oranges.", 1))
    assert "concern_raised" in events and "help_called" not in events
    room.wait_until(room.now.replace(hour=11))
    assert "alert" in {event["event"] for event in room.take_events()}


def test_a_clear_call_does_not_wait_for_whisper(room, recogniser, monkeypatch):
    monkeypatch.setattr(recogniser.second_opinion.whisper, "hear", None)
    assert "help_called" in room.say("Somebody help me.", 1)


def test_the_television_alone_is_not_decoded_twice(room, recogniser, monkeypatch):
    room.hear(speech(NEWS[0], 0.2))
    monkeypatch.setattr(recogniser.wide_spotter, "stream", None)
    assert not after(room, speech(NEWS[0], 0.2, NEWS[0], 1))


def in_hum(words):
    """Over a fan, which the voice detector does not hear, so that the mask stays off."""
    sound = np.pad(spoken(words), (8 * RATE, 2 * RATE))
    return (sound + np.random.default_rng(0).normal(0, 30, len(sound))).astype(np.int16)


@pytest.fixture
def all_is_noise(monkeypatch):
    """As in a kitchen, where a spotter may find no word in a voice."""
    monkeypatch.setattr(KeywordSpotter, "_decoding", lambda _: Mock(so_far=list, finish=list))


@pytest.mark.parametrize(("words", "call"), [("I can't breathe.", True), ("Six oranges.", False)])
def test_a_voice_that_the_spotter_takes_for_noise_is_reheard_for_a_call_alone(room, all_is_noise, words, call):
    assert after(room, in_hum(words)).keys() & {"heard", "help_called"} == ({"heard", "help_called"} if call else set())


def test_a_faint_spot_that_hardly_stands_out_of_the_television_starts_no_countdown(room, monkeypatch):
    monkeypatch.setattr(Foreground, "prominence", lambda *_: 0.85)
    misspot(monkeypatch, "help", sure=False)
    assert "help_called" not in after(room, over(spoken("Help!"), below_db=15))


@pytest.mark.parametrize(("word", "call"), [("Help!", True), ("Canvas.", False)])
def test_a_cry_that_vosk_finds_no_word_in_is_weighed_by_both(room, recogniser, monkeypatch, word, call):
    monkeypatch.setattr(recogniser, "understand", lambda *_, **__: Recognition())
    monkeypatch.setattr(recogniser, "call_probability", lambda _: 1)  # as when Vosk hears no word
    misspot(monkeypatch, "help", sure=False)
    assert ("help_called" in room.say(3, word, 1)) == call


@pytest.fixture(params=[False, True], ids=["noise", "talk"])
def talk(room, recogniser, monkeypatch, request):
    """Whether the room's sound is talk. She has just made a doubtful call over it."""
    talk = request.param
    monkeypatch.setattr(recogniser, "keywords_in", lambda *_: Keywords(call=-9, call_text="help is"))
    monkeypatch.setattr(Room, "has_talk", lambda *_: talk)
    monkeypatch.setattr(Room, "other_talk", lambda *_: talk)
    misspot(monkeypatch, "help", sure=False)
    events = after(room, over(spoken("Help!"), below_db=15, after=1))
    assert "concern_raised" in events and "help_called" not in events
    return talk


def test_silence_after_a_doubtful_call_alerts_unless_a_television_talks(room, talk):
    room.wait_until(room.now.replace(hour=11))
    assert ("alert" in {event["event"] for event in room.take_events()}) != talk


def test_a_second_doubtful_call_starts_the_countdown(room, talk):
    assert "help_called" in after(room, over(spoken("Help!"), below_db=15, after=1))


@pytest.mark.parametrize(("probability", "asks"), [(0.3, True), (0.01, False)])
def test_a_call_that_is_a_close_second_reading_gets_a_question(room, deaf_spotters, monkeypatch, probability, asks):
    readings = Hypothesis("oh dear i can't care top", 0.6), Hypothesis("oh dear i can't get up", 0.4)
    monkeypatch.setattr(room.engine.listener.recogniser, "understand", lambda *_, **__: Recognition(readings))
    monkeypatch.setattr(room.engine.listener.recogniser, "call_probability", lambda _: probability)
    assert ("concern_raised" in room.say("Oh dear, I can't get up.", 2)) == asks


def test_a_clear_call_that_itself_starts_the_mask_does_not_wait_for_whisper(room, recogniser, monkeypatch):
    monkeypatch.setattr("assistant.speech.listening.foreground._SOUND_TO_START", 30)
    monkeypatch.setattr(recogniser, "call_probability", lambda _: 0.1)
    assert "help_called" in room.say("Call an ambulance!", 1)
