"""On Monday the 4th of January at 9:00, with the nurse due on Wednesday at 10:00 and Anna born on the 14th of March."""

from dataclasses import replace
from datetime import datetime

import pytest

from assistant.care.reminders import add_reminder
from assistant.core.household import Birthday
from assistant.store.reminders import coming_reminders
from tests.dialogue.talk import ANNA, HOME, MARGARET, Talk, only, said

BIRTHDAYS = replace(HOME, contacts=(replace(ANNA, birthday=Birthday(3, 14)),))


@pytest.fixture
def talk(store):
    talk = Talk(store, BIRTHDAYS, "2027-01-04 09:00")
    add_reminder(store, "The nurse is coming", datetime(2027, 1, 6, 10), MARGARET.zone, talk.now)
    return talk


@pytest.mark.parametrize(
    ("turns", "reminders"),
    [
        ("remind me on Sat at 10 to sit in the sun", "01-09 10:00 sit in the sun"),
        ("remind me on 5 Jan at 3pm to ring Jan", "01-05 15:00 ring Jan"),
        ("remind me on the second Monday of next month at ten about the club", "02-08 10:00 the club"),
        ("remind me next month at ten to vote | the fifth", "02-05 10:00 vote"),
        ("remind me the night before the dentist on Friday at ten to wash | eight", "01-07 20:00 wash"),
        ("remind me to wash the night before my appointment | Friday at ten | seven", "01-07 19:00 wash"),
        ("remind me an hour before the dentist at three", "01-04 14:00 the dentist at 3:00 in the afternoon"),
        ("remind me half an hour before the nurse comes to get dressed", "01-06 09:30 get dressed"),
        ("remind me an hour before the taxi to dress | Thursday at two", "01-07 13:00 dress"),
        ("I have a taxi at three, remind me twenty minutes before to dress", "01-04 14:40 dress"),
        ("remind me about Anna's birthday the day before at ten", "03-13 10:00 Anna's birthday on Sunday"),
        ("remind me to ring Anna on her birthday at nine", "03-14 09:00 ring Anna"),
        ("remind me a week before my daughter's birthday at ten to shop", "03-07 10:00 shop"),
        ("remind me on Joan's birthday to ring her | the ninth of May | ten", "05-09 10:00 ring her"),
        ("remind me on Good Friday at nine to get buns", "03-26 09:00 get buns"),
        ("remind me on mothers day at ten to rest", "03-07 10:00 rest"),
        ("remind me the Friday before Christmas at ten to shop", "12-24 10:00 shop"),
        ("remind me at four to plan Christmas", "01-04 16:00 plan Christmas"),
        ("remind me to take the chicken out at four for Sunday", "01-04 16:00 take the chicken out for Sunday"),
        ("remind me at noon to rest half an hour before lunch", "01-04 12:00 rest half an hour before lunch"),
        ("remind me to walk morning and evening | eight and six", "01-04 18:00 walk; 01-05 08:00 walk"),
        ("remind me twice a day to walk | ten | six in the evening", "01-04 10:00 walk; 01-04 18:00 walk"),
        ("remind me daily at ten one and six to eat", "01-04 10:00 eat; 01-04 13:00 eat; 01-04 18:00 eat"),
        ("remind me to walk every day at ten starting on Friday", "01-08 10:00 walk"),
        ("remind me at five to ring Joan and again at six", "01-04 17:00 ring Joan; 01-04 18:00 ring Joan"),
        ("remind me every morning at ten and every evening at six to eat", "01-04 10:00 eat; 01-04 18:00 eat"),
        ("remind me tonight at eight and tomorrow at nine to eat", "01-04 20:00 eat; 01-05 09:00 eat"),
        ("remind me at six tomorrow to get up", "01-05 06:00 get up"),
        ("remind me at six tomorrow about the taxi | morning", "01-05 06:00 the taxi"),
        ("remind me at seven on Friday to go out | the evening", "01-08 19:00 go out"),
        ("remind me on Friday at ten or eleven to vote | Friday at ten", "01-08 10:00 vote"),
        ("remind me to ring Joan in a bit | at four", "01-04 16:00 ring Joan"),
        ("remind me after the news to ring Joan | half past six", "01-04 18:30 ring Joan"),
    ],
)
def test_it_is_set_only_once_all_is_known(talk, turns, reminders):
    *earlier, last = turns.split(" | ")
    for turn in earlier:
        assert said(events := talk.say(turn)).endswith("?")
        assert not only("reminder_set", events)
    assert (
        "; ".join(f"{event['due'][5:]} {event['text']}" for event in only("reminder_set", talk.say(last))) == reminders
    )


@pytest.mark.parametrize(
    "words",
    [
        "on the bank holiday at ten",
        "at ten at the end of the week",
        "today and tomorrow at four",
        "on the fifth and the sixth at ten",
        "every hour between nine and five",
        "every two hours until six",
        "at ten twice a week",
        "at ten every few days",
        "at four or five",
        "at ten in the spring",
        "at ten before Friday",
        "at ten sometime after Easter",
        "on Thanksgiving at ten",
        "on Tuesday in March at ten",
        "at ten the day before",
        "tomorrow lunchtime at one",
        "at ten for the next three days",
        "every Friday in March at ten",
        "on Friday in ten minutes",
    ],
)
@pytest.mark.parametrize("sentence", ["remind me {} to ring Joan", "remind me to ring Joan {}", "{} remind me to eat"])
def test_words_about_time_that_it_cannot_follow_set_nothing(talk, sentence, words):
    assert not only("reminder_set", talk.say(sentence.format(words)))


@pytest.mark.parametrize(
    ("question", "answer"),
    [("when is Easter", "Sunday the 28th of March"), ("how many days until Christmas", "355 days")],
)
def test_she_can_ask_for_a_holiday(talk, question, answer):
    assert answer in talk.reply(question)


@pytest.mark.parametrize(
    ("zone", "country", "due"),
    [
        ("US/Eastern", "", ["2027-05-09 10:00"]),
        ("Europe/London", "", ["2027-03-07 10:00"]),
        ("Europe/London", "PT", []),
    ],
)
def test_a_holiday_is_her_countrys_and_not_her_clocks(store, zone, country, due):
    talk = Talk(store, replace(HOME, person=replace(MARGARET, timezone=zone, country=country)), "2027-01-04 09:00")
    assert [event["due"] for event in only("reminder_set", talk.say("remind me on mothers day at ten to rest"))] == due


@pytest.mark.parametrize(("country", "rules"), [("GB", ["RRULE:FREQ=DAILY;UNTIL=20270307T235959"]), ("PT", [])])
def test_a_repeat_lasts_until_a_holiday_if_its_date_is_known(store, country, rules):
    talk = Talk(store, replace(HOME, person=replace(MARGARET, country=country)), "2027-01-04 09:00")
    talk.say("remind me every day at ten until mothers day to rest")
    assert [reminder.rule for reminder in coming_reminders(store)] == rules
