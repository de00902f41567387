"""What scenarios cannot say: hearings without the wake word, doubtful ones, and the screen."""

import pytest

from assistant.events.conversation import Card, Chimed, Said
from tests.care.homes import APIXABAN, PARACETAMOL, RAMIPRIL, doses, home, scheduled
from tests.dialogue.talk import Talk, said

TAKEN = [("ramipril", "2027-01-04 08:00", "taken")]


@pytest.fixture
def asked(store):
    return Talk(store, home(RAMIPRIL, PARACETAMOL), "2027-01-04 08:00")


@pytest.mark.parametrize("words", ["yes", "i took my ramipril"])
@pytest.mark.parametrize(("wait", "expected"), [("9s", TAKEN), ("11s", [])])
def test_without_the_wake_word_an_answer_counts_for_ten_seconds(asked, words, wait, expected):
    asked.wait(wait)
    assert doses(asked.say(words, addressed=False)) == expected


def test_a_window_that_no_dose_question_opened_records_no_dose(asked):
    asked.wait("5m")
    asked.say("set a timer for five minutes")
    assert not doses(asked.say("i took my ramipril", addressed=False))


@pytest.mark.parametrize("words", ["yes", "i've taken it", "i took my pills", "skip it", "later"])
def test_other_talk_answers_nothing(asked, words):
    assert not doses(asked.say(words, addressed=False, other_talk=True))
    assert "ramipril" in said(asked.wait("10m"))


def test_amid_other_talk_it_asks_for_its_name_or_the_button(asked):
    assert "computer" in asked.reply("yes", addressed=False, other_talk=True)
    assert doses(asked.say("yes", other_talk=True)) == TAKEN


@pytest.mark.parametrize(
    ("words", "doubt"),
    [
        ("yes", {"sure": False}),
        ("i have", {"rivals": ("i haven't",)}),
        ("i have taken my ramipril", {"rivals": ("i haven't taken my ramipril",)}),
        ("i took my ramipril", {"rivals": ("i took my paracetamol",)}),
        ("i took my ramipril", {"sure": False}),
    ],
)
def test_a_doubtful_hearing_is_asked_about(asked, words, doubt):
    assert not doses(asked.say(words, **doubt))
    assert doses(asked.say("yes")) == TAKEN


@pytest.mark.parametrize("before", ["no", "later", "i'm not sure", "okay", "what time is it"])
def test_the_card_and_its_yes_button_stay_until_the_dose_is_settled(asked, before):
    asked.say(before)
    asked.wait("3m")
    assert asked.showing.card.kind is Card.Kind.MEDICINE
    assert doses(asked.press("yes")) == TAKEN
    assert asked.showing.card is None


@pytest.mark.parametrize("box", [False, True])
@pytest.mark.parametrize(("choice", "status"), [(0, ["taken"]), (1, []), (2, []), (3, ["skipped"])])
def test_the_cards_choices(store, box, choice, status):
    talk = Talk(store, home(scheduled("Vitamin B12 (1,000 mcg)", "08:00", box=box)), "2027-01-04 08:00")
    events = talk.say(talk.showing.card.choices[choice].words)
    assert [dose[2] for dose in doses(events)] == status and "refused" not in str(events)


def test_it_asks_after_ten_minutes_and_then_less_often(asked):
    minutes = [minute for minute in range(1, 125) if said(asked.wait("1m"))]
    assert minutes == [10, 30, 70]
    assert all(event.vital for event in asked.events if isinstance(event, Said | Chimed))


def test_a_shared_nickname_is_asked_about_one_medicine_at_a_time(store):
    both = [scheduled(name, "08:00", called=("heart pill",)) for name in ("ramipril", "bisoprolol")]
    talk = Talk(store, home(*both), "2027-01-04 07:30")
    assert not doses(talk.say("i took my heart pill") + talk.say("no"))
    assert doses(talk.say("yes")) == [("bisoprolol", "2027-01-04 08:00", "taken")]


def test_the_screen_lists_what_is_still_to_come(store):
    talk = Talk(store, home(APIXABAN), "2027-01-04 07:00")
    talk.say("i took my blood thinner")
    assert talk.showing.next_today == ("8:00 pm: apixaban",)
