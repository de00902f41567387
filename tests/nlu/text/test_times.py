from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.nlu.text import wording
from assistant.nlu.text.details import split_when
from assistant.nlu.text.lengths import find_length, parse_length
from assistant.nlu.text.numbers import number_words
from assistant.nlu.text.schedule import ScheduleProblem, schedules
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.when import parse_when

LONDON = ZoneInfo("Europe/London")
MONDAY = datetime(2027, 1, 4, 14, 0, tzinfo=LONDON)


def first(words, now=MONDAY):
    found = schedules(parse_when(words), now, "GB")
    return found if isinstance(found, ScheduleProblem) else " ".join(f"{s.moment:%m-%d %H:%M}" for s in found)


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("an hour and a half", 90),
        ("one and a half hours", 90),
        ("hour and a half", 90),
        ("three quarters of an hour", 45),
        ("a quarter of an hour", 15),
        ("half an hour", 30),
        ("a couple of minutes", 2),
        ("an hour twenty", 80),
        ("two hours and five minutes", 125),
        ("ninety seconds", 1.5),
        ("ten no fifteen minutes", 15),
        ("ten minutes sorry fifty", 50),
        ("ten minutes i mean an hour", 60),
    ],
)
def test_lengths(words, minutes):
    assert parse_length(words) == timedelta(minutes=minutes)


def test_every_number_of_minutes_is_exact():
    for minutes in range(1, 121):
        assert parse_length(f"{number_words(minutes)} minutes") == timedelta(minutes=minutes)


def test_two_numbers_side_by_side_are_no_length():
    assert find_length("a timer for five ten minutes") == ""


@pytest.mark.parametrize(
    ("words", "due"),
    [
        ("at seven", "01-04 19:00"),
        ("at one", "01-05 13:00"),
        ("at twelve", "01-05 12:00"),
        ("at eleven", "01-05 11:00"),
        ("today at eleven", "01-04 23:00"),
        ("tomorrow at seven", "01-05 07:00"),
        ("tomorrow at six", "01-05 18:00"),
        ("at six a m", "01-05 06:00"),
        ("at twelve a m", "01-05 00:00"),
        ("at twelve thirty p m", "01-05 12:30"),
        ("at quarter to one in the afternoon", "01-05 12:45"),
        ("at ten to twelve in the morning", "01-05 11:50"),
        ("at quarter to midnight", "01-04 23:45"),
        ("at half seven", "01-04 19:30"),
        ("at five and twenty past four", "01-04 16:25"),
        ("at eight oh five", "01-04 20:05"),
        ("at sixteen thirty", "01-04 16:30"),
        ("at eighteen hundred hours", "01-04 18:00"),
        ("tonight at one", "01-05 01:00"),
        ("friday at midnight", "01-09 00:00"),
        ("on monday at three", "01-04 15:00"),
        ("on monday at ten", "01-11 10:00"),
        ("next monday at three", "01-11 15:00"),
        ("friday next week at nine", "01-15 09:00"),
        ("a week on friday at nine", "01-15 09:00"),
        ("a week tomorrow at nine", "01-12 09:00"),
        ("the day after tomorrow at noon", "01-06 12:00"),
        ("in three days at nine", "01-07 09:00"),
        ("on the second at nine", "02-02 09:00"),
        ("march the fifth at nine", "03-05 09:00"),
        ("on christmas day at nine", "12-25 09:00"),
        ("on tuesday and thursday at nine", "01-05 09:00 01-07 09:00"),
        ("every day at eight", "01-05 08:00"),
        ("every day at eight and eight", "01-04 20:00 01-05 08:00"),
        ("every day at eight in the morning and six in the evening", "01-04 18:00 01-05 08:00"),
        ("at four no five", "01-04 17:00"),
        ("at four not five", "01-04 16:00"),
        ("at five a m no six", "01-05 06:00"),
        ("on friday at ten no thursday", "01-07 10:00"),
        ("at four no in ten minutes", "01-04 14:10"),
        ("tomorrow morning", ScheduleProblem.NO_TIME),
        ("next week at ten", ScheduleProblem.NO_DAY),
        ("every month at ten", ScheduleProblem.NO_DAY),
        ("this morning at nine", ScheduleProblem.PAST),
        ("yesterday at nine", ScheduleProblem.PAST),
        ("on the first of may twenty twenty at nine", ScheduleProblem.PAST),
        ("on the thirtieth of february at nine", ScheduleProblem.IMPOSSIBLE),
        ("on the thirty second at nine", ScheduleProblem.IMPOSSIBLE),
        ("on friday the tenth at nine", ScheduleProblem.IMPOSSIBLE),
        ("at twenty five o'clock", ScheduleProblem.IMPOSSIBLE),
        ("at four seventy", ScheduleProblem.IMPOSSIBLE),
        ("in zero minutes", ScheduleProblem.IMPOSSIBLE),
        ("in nine million weeks", ScheduleProblem.IMPOSSIBLE),
        ("every minute", ScheduleProblem.IMPOSSIBLE),
    ],
)
def test_times(words, due):
    assert first(words) == due


def test_an_hour_just_outside_waking_hours_counts_when_it_is_near():
    assert first("at eleven", MONDAY.replace(hour=22, minute=30)) == "01-04 23:00"
    assert first("at four", MONDAY.replace(hour=3)) == "01-04 16:00"
    assert first("tonight at two", MONDAY.replace(hour=0, minute=30)) == "01-04 02:00"


def test_a_length_counts_real_time_over_a_clock_change():
    assert first("in two hours", datetime(2027, 3, 28, 0, 30, tzinfo=LONDON)) == "03-28 03:30"


@pytest.mark.parametrize(
    ("words", "again"),
    [
        ("every day at nine", "every day"),
        ("every other day at nine", "every other day"),
        ("on weekdays at nine", "every weekday"),
        ("monday to friday at nine", "every weekday"),
        ("at weekends at nine", "every Saturday and Sunday"),
        ("on mondays and thursdays at nine", "every Monday and Thursday"),
        ("every other friday at nine", "every other week on Friday"),
        ("every day except sunday at nine", "every Monday, Tuesday, Wednesday, Thursday, Friday and Saturday"),
        ("every two hours", "every 2 hours"),
        ("on the thirty first of every month at nine", "every month on the 31st"),
        ("on the last friday of the month at nine", "every month on the last Friday"),
        ("every year on the third of may at nine", "every year on the 3rd of May"),
        ("every day at nine for three days", "every day until Thursday the 7th of January"),
    ],
)
def test_repeats(words, again):
    (schedule,) = schedules(parse_when(words), MONDAY, "GB")
    assert wording.repeats(schedule.rule, schedule.first.date()) == again


def test_an_intricate_rule_is_described_in_general_words():
    assert wording.repeats("RRULE:FREQ=YEARLY;BYWEEKNO=20", date(2027, 1, 4)) == "from time to time"


@given(
    st.datetimes(datetime(2027, 1, 1), datetime(2029, 1, 1), timezones=st.just(UTC)),
    st.integers(61, 300 * 24 * 60),
    st.sampled_from(["Europe/London", "America/New_York", "Australia/Lord_Howe"]),
)
def test_a_moment_as_it_is_read_back_is_understood_as_that_moment(start, minutes, zone):
    now = start.astimezone(ZoneInfo(zone))
    due = (start.replace(second=0, microsecond=0) + timedelta(minutes=minutes)).astimezone(now.tzinfo)
    words = to_spoken(wording.moment(due, now))
    if "night of" not in words and not due.fold:
        assert first(words, now) == f"{due:%m-%d %H:%M}"


WORDS = (
    "at in on every the of and no not until for next last other a half quarter to past o'clock p m zero one two twelve "
    "thirty hundred million first second minutes hours days week weeks month year ago friday february tomorrow night "
    "before after from easter morning starting twice except"
)


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9).map(" ".join))
def test_no_run_of_time_words_breaks_it_or_lands_in_the_past(words):
    said, _ = split_when(words)
    when = parse_when(said) or parse_when(words)
    found = schedules(when, MONDAY, "GB") if when else ScheduleProblem.NO_TIME
    assert isinstance(found, ScheduleProblem) or all(schedule.moment > MONDAY for schedule in found)


@pytest.mark.parametrize(
    ("words", "when", "what"),
    [
        ("tomorrow to ring joan at four", "tomorrow at four", "ring joan"),
        ("at ten to take two pills", "at ten", "take two pills"),
        ("at ten to four to ring joan", "at ten to four", "ring joan"),
        ("at four thirty two ring joan", "at four thirty", "ring joan"),
        ("to ring joan at four about the cake", "at four", "ring joan about the cake"),
        ("to turn the oven on at four", "at four", "turn the oven on"),
        ("to look at two houses tomorrow", "tomorrow", "look at two houses"),
        ("to watch the six o'clock news", "", "watch the six o'clock news"),
        ("to boil it for ten minutes", "", "boil it for ten minutes"),
        ("at nine to book a table for friday", "at nine", "book a table for friday"),
        ("at two that the dentist is at three", "at two", "the dentist is at three"),
        ("on thursday about the party on friday", "on thursday", "the party on friday"),
        ("an hour before about the dentist at three", "an hour before at three", "the dentist"),
        ("at four to ring joan no five", "at four no five", "ring joan"),
        ("at four to ring joan no mary", "at four", "ring mary"),
        ("at four to say there is no milk", "at four", "say there is no milk"),
    ],
)
def test_the_time_is_told_from_the_thing(words, when, what):
    assert split_when(words) == (when, what)
