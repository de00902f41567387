"""Times, days and repeats as people say them, read into a record. `schedule.py` turns that into moments."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from datetime import time, timedelta
from functools import lru_cache
from typing import Any

from assistant.text.lengths import read_length
from assistant.text.numbers import ONES, ORDINALS, SMALL, TEENS, TENS, parse_number
from assistant.text.spoken import MONTHS, WEEKDAYS
from assistant.text.tidy import CORRECTION


@dataclass(frozen=True)
class Clock:
    hour: int  # as she said it, so perhaps 4 for 16, or an impossible 25
    minute: int = 0  # negative for "ten to"
    part: str = ""  # am, pm, morning, afternoon, evening or night


@dataclass(frozen=True)
class When:
    after: timedelta | None = None  # "in ten minutes"
    clocks: tuple[Clock, ...] = ()
    part: str = ""  # of the day, where no clock has it yet
    days_ahead: int | None = None  # 0 is today
    weeks_ahead: int | None = None  # of the calendar: 1 is "next week"
    months_ahead: int | None = None
    weekdays: tuple[int, ...] = ()  # Monday is 0
    not_today: bool = False  # "next friday"
    nth: int | None = None  # "the first monday of the month"; -1 is the last
    day: int | None = None  # of the month; -1 is the last
    month: int | None = None
    year: int | None = None
    every: str = ""  # MINUTELY, HOURLY, DAILY, WEEKLY, MONTHLY or YEARLY, as in iCalendar
    interval: int = 1
    lasting: timedelta | None = None  # "for a week"
    until: "When | None" = None

    def given(self) -> dict[str, Any]:
        return {f.name: value for f in fields(self) if (value := getattr(self, f.name)) != f.default}

    @property
    def has_day(self) -> bool:
        return bool(self.given().keys() & _DAY_FIELDS)

    @property
    def has_time(self) -> bool:
        return bool(self.clocks) or self.after is not None or self.every in ("MINUTELY", "HOURLY")

    def at(self, clock: time) -> "When":
        return replace(self, clocks=(Clock(clock.hour, clock.minute, "am" if clock.hour < 12 else "pm"),))

    def plus(self, other: "When") -> "When":
        """Both together: "on monday", "and thursday", "at four", "in the afternoon"."""
        both = replace(self, **other.given())
        clocks, part = self.clocks + other.clocks, both.part
        if other.part and self.clocks and not self.clocks[-1].part:
            clocks = (*self.clocks[:-1], replace(self.clocks[-1], part=other.part))
            part = self.part if self.part or len(clocks) > 1 else other.part
        every = "WEEKLY" if both.every == "DAILY" and both.weekdays else both.every
        return replace(both, clocks=clocks, part=part, every=every, weekdays=self.weekdays + other.weekdays)

    def corrected(self, other: "When") -> "When":
        """What `other` says takes the place of its like, and the rest stands: "at four on monday, no, tuesday"."""
        if other.after is not None:
            return other
        kept = self.given()
        if other.has_day:
            kept = {k: v for k, v in kept.items() if k not in _DAY_FIELDS or (k == "month" and other.day)}
        if other.clocks and self.clocks and not other.part:
            was = self.clocks[-1]
            near = abs(was.hour % 12 - other.clocks[0].hour % 12) <= 3
            other = replace(other, clocks=tuple(replace(c, part=c.part or was.part * near) for c in other.clocks))
            kept["part"] = self.part * near
        elif other.part and not other.clocks:
            kept["clocks"] = tuple(replace(clock, part=other.part) for clock in self.clocks)
        kept.pop("after", None)
        return When(**kept | other.given())

    def clashes(self, other: "When") -> bool:
        """Whether both give a time, or both a day, so that one of them must be about something else."""
        relative = self.after is not None or other.after is not None
        return relative or (self.has_time and other.has_time) or (self.has_day and other.has_day)


_DAY_FIELDS = {"days_ahead", "weeks_ahead", "months_ahead", "weekdays", "not_today", "nth", "day", "month", "year"}

_ONE = "|".join(ONES[1:])
_N = rf"(?:(?:{'|'.join(TENS)})(?: (?:{_ONE}))?|{'|'.join(TEENS + ONES)})\b"
_MINUTES = rf"(?:(?:oh|o|zero) (?:{_ONE})|(?:{'|'.join(TENS)})(?: (?:{_ONE}))?|{'|'.join(TEENS)})\b"
_HOUR = rf"(?:{_N}|noon|midday|midnight)"
_NTH = rf"(?:{'|'.join(sorted(ORDINALS, key=len, reverse=True))}|thirty \w+(?:nd|rd|th))"
_WEEKDAY = rf"(?:{'|'.join(WEEKDAYS)})"
_MONTH = rf"(?:{'|'.join(MONTHS)})"
_YEAR = rf"(?: (?P<year>(?:twenty|nineteen) (?:{'|'.join(TENS)})(?: (?:{_ONE}))?|two thousand (?:and )?{_N}))?"
_PART = r"(?:morning|afternoon|evening|night)"
_AT = r"(?:(?:at|by|for|around|about|round|just|exactly|say) )*"
_HALF = r"(?: (?P<half>[ap]) m)?(?: sharp| ish| or so| on the dot)?"
_EVERY = r"(?:on )?(?:every|each)(?: single)?"
_HOW_MANY = rf"(?: (?P<n>other|second|third|{_N}))?"
_FREQUENCIES = {"minute": "MINUTELY", "hour": "HOURLY", "day": "DAILY", "week": "WEEKLY", "month": "MONTHLY"}
_FREQUENCIES |= {"year": "YEARLY", "dai": "DAILY", "annual": "YEARLY"}
_MEALS = {"breakfast": "morning", "lunch": "afternoon", "tea": "afternoon", "dinner": "", "supper": "evening"}
_FEASTS = {
    "christmas eve": (12, 24), "christmas day": (12, 25), "christmas": (12, 25), "boxing day": (12, 26),
    "new year's eve": (12, 31), "new year's day": (1, 1), "valentine's day": (2, 14), "halloween": (10, 31),
}  # fmt: skip


def _n(words: str | None) -> int:
    named = {"other": 2, "a": 1, "last": -1, "quarter": 15, "a quarter": 15, "half": 30, **ORDINALS}
    if words is None or words in named:
        return named.get(words or "a", 1)
    number = parse_number(words.removeprefix("oh ").removeprefix("o ").removeprefix("zero "))
    return 99 if number is None else int(number)  # "the thirty second": no month has it


def _clock(match: re.Match[str], minute: int) -> When:
    if match["hour"] in ("noon", "midday", "midnight"):
        return When(clocks=(Clock(12, minute, "night" if match["hour"] == "midnight" else "pm"),))
    half = match.groupdict().get("half")
    return When(clocks=(Clock(_n(match["hour"]), minute, f"{half}m" if half else ""),))


def _year(match: re.Match[str]) -> int | None:
    if not (words := match["year"]):
        return None
    century, _, rest = words.partition(" ")
    return _n(words) if "thousand" in words else SMALL[century] * 100 + _n(rest)


def _date(match: re.Match[str]) -> When:
    return When(day=_n(match["day"]), month=MONTHS.index(match["month"]) + 1, year=_year(match))


def _weekday(match: re.Match[str]) -> tuple[int, ...]:
    return (WEEKDAYS.index(match["weekday"]),)


def _ahead(count: int, unit: str) -> When:
    if unit in ("month", "year"):
        return When(months_ahead=count * (12 if unit == "year" else 1))
    return When(days_ahead=count * {"day": 1, "week": 7, "fortnight": 14}[unit])


_Make = Callable[[re.Match[str]], When]
_PIECES: list[tuple[str, _Make]] = [
    # Times of day
    (rf"{_AT}(?P<hour>{_HOUR})(?: o'clock| hundred(?: hours)?)?{_HALF}", lambda m: _clock(m, 0)),
    (rf"{_AT}twelve (?:o'clock )?(?P<hour>noon|midday|midnight)", lambda m: _clock(m, 0)),
    (rf"{_AT}(?P<hour>{_N}) (?P<minute>{_MINUTES})(?: o'clock| hours)?{_HALF}", lambda m: _clock(m, _n(m["minute"]))),
    (
        rf"{_AT}(?:oh|o|zero) (?P<hour>{_ONE}) (?:hundred|(?P<minute>{_MINUTES}))(?: hours)?",
        lambda m: When(clocks=(Clock(_n(m["hour"]), _n(m["minute"] or "zero"), "am"),)),
    ),
    (rf"{_AT}half (?P<hour>{_N}){_HALF}", lambda m: _clock(m, 30)),
    (
        rf"{_AT}(?P<minute>(?:a )?quarter|half|{_N})(?: minutes?)? "
        rf"(?:past|after) (?P<hour>{_HOUR})(?: o'clock)?{_HALF}",
        lambda m: _clock(m, _n(m["minute"])),
    ),
    (
        rf"{_AT}(?P<minute>(?:a )?quarter|five|ten|twenty five|twenty|{_N}(?= minutes?))(?: minutes?)? "
        rf"(?:to|till|til|before|of) (?P<hour>{_HOUR})(?: o'clock)?{_HALF}",
        lambda m: _clock(m, -_n(m["minute"])),
    ),
    (rf"{_AT}five and twenty (?P<way>past|to) (?P<hour>{_N})", lambda m: _clock(m, 25 if m["way"] == "past" else -25)),
    # Parts of the day
    (rf"(?:in the |in |at |during the |early |late )?(?P<part>{_PART})", lambda m: When(part=m["part"])),
    (r"(?P<half>[ap]) ?m", lambda m: When(part=f"{m['half']}m")),
    (r"first thing(?: in the morning)?", lambda m: When(part="morning")),
    (rf"(?:later )?this (?P<part>{_PART})", lambda m: When(days_ahead=0, part=m["part"])),
    (r"(?:for |later )?tonight", lambda m: When(days_ahead=0, part="night")),
    (r"last night", lambda m: When(days_ahead=-1, part="night")),
    (r"(?:at |before )bed(?: ?time)?", lambda m: When(part="night")),
    (rf"(?:at|after|before) (?P<meal>{'|'.join(_MEALS)})(?: ?time)?", lambda m: When(part=_MEALS[m["meal"]])),
    # Days
    (r"(?:for |later |later on )?today", lambda m: When(days_ahead=0)),
    (r"(?:for |by )?tomorrow", lambda m: When(days_ahead=1)),
    (r"yesterday", lambda m: When(days_ahead=-1)),
    (r"(?:on |for )?(?:the )?day after tomorrow", lambda m: When(days_ahead=2)),
    (r"(?:the )?day before yesterday", lambda m: When(days_ahead=-2)),
    (rf"(?:on |for |by )?(?:this |the )?(?:coming )?(?P<weekday>{_WEEKDAY})", lambda m: When(weekdays=_weekday(m))),
    (rf"(?:on |for )?next (?P<weekday>{_WEEKDAY})", lambda m: When(weekdays=_weekday(m), not_today=True)),
    (rf"last (?P<weekday>{_WEEKDAY})", lambda m: When(weekdays=_weekday(m), days_ahead=-7)),
    (
        rf"(?:on )?(?:the )?(?P<weekday>{_WEEKDAY}) (?:week|after next)",
        lambda m: When(weekdays=_weekday(m), days_ahead=7),
    ),
    (r"(?:of |for )?(?P<which>this|next) week", lambda m: When(weeks_ahead=int(m["which"] == "next"))),
    (r"(?:of |for )?(?P<which>this|next) month", lambda m: When(months_ahead=int(m["which"] == "next"))),
    (r"next year", lambda m: When(months_ahead=12)),
    (r"(?:at the|this|on the) weekend", lambda m: When(weekdays=(5,))),
    (rf"in (?P<n>a|{_N}) (?P<unit>month|year)s?(?:'s)?(?: time)?", lambda m: _ahead(_n(m["n"]), m["unit"])),
    (rf"(?P<n>a|{_N}) (?P<unit>month|year)s? from (?:now|today)", lambda m: _ahead(_n(m["n"]), m["unit"])),
    (rf"(?P<n>a|{_N}) (?P<unit>day|week|fortnight|month|year)s? ago", lambda m: _ahead(-_n(m["n"]), m["unit"])),
    (
        rf"(?P<n>a|{_N}) (?P<unit>day|week|fortnight)s? (?:on |from )?(?:today|(?P<later>tomorrow))",
        lambda m: When(days_ahead=(_ahead(_n(m["n"]), m["unit"]).days_ahead or 0) + bool(m["later"])),
    ),
    (
        rf"(?P<n>a|{_N}) (?P<unit>week|fortnight)s? (?:on|from) (?P<weekday>{_WEEKDAY})",
        lambda m: replace(_ahead(_n(m["n"]), m["unit"]), weekdays=_weekday(m)),
    ),
    (rf"(?:on |for |by )?(?:the )?(?P<day>{_NTH}) (?:of )?(?P<month>{_MONTH}){_YEAR}", _date),
    (rf"(?:on |for |by )?(?P<day>{_N}) (?P<month>{_MONTH}){_YEAR}", _date),
    (rf"(?:on |for |by )?(?P<month>{_MONTH}) (?:the )?(?P<day>{_NTH}|{_N}){_YEAR}", _date),
    (rf"(?:on |for |by )?the (?P<day>{_NTH})(?: of the month)?", lambda m: When(day=_n(m["day"]))),
    (
        r"(?:on |at )?the (?:last day|end)(?: of the month|(?= of (?:every|each|this|next) month))",
        lambda m: When(day=-1),
    ),
    (rf"in (?P<month>{_MONTH})", lambda m: When(month=MONTHS.index(m["month"]) + 1)),
    (
        rf"(?:on |at )?(?P<feast>{'|'.join(_FEASTS)})",
        lambda m: When(month=_FEASTS[m["feast"]][0], day=_FEASTS[m["feast"]][1]),
    ),
    # Repeats
    (
        rf"(?:of )?{_EVERY}{_HOW_MANY} (?P<unit>minute|hour|day|week|month|year)s?",
        lambda m: When(every=_FREQUENCIES[m["unit"]], interval=_n(m["n"])),
    ),
    (r"everyday|(?:twice|(?:three|four) times) (?:a day|daily)", lambda m: When(every="DAILY")),
    (r"(?P<unit>hour|dai|week|month|year|annual)ly", lambda m: When(every=_FREQUENCIES[m["unit"]])),
    (r"once (?:an?|every) (?P<unit>hour|day|week|month|year)", lambda m: When(every=_FREQUENCIES[m["unit"]])),
    (r"(?:every|once a) fortnight|fortnightly", lambda m: When(every="WEEKLY", interval=2)),
    (r"every half (?:an )?hour", lambda m: When(every="MINUTELY", interval=30)),
    (rf"{_EVERY}{_HOW_MANY} (?P<part>{_PART})", lambda m: When(every="DAILY", interval=_n(m["n"]), part=m["part"])),
    (rf"(?:in the )?(?P<part>{_PART})(?:s|ly)", lambda m: When(every="DAILY", part=m["part"])),
    (
        rf"{_EVERY}(?: (?P<n>other|second))? (?P<weekday>{_WEEKDAY})",
        lambda m: When(every="WEEKLY", interval=_n(m["n"]), weekdays=_weekday(m)),
    ),
    (rf"(?:on )?(?P<weekday>{_WEEKDAY})s", lambda m: When(every="WEEKLY", weekdays=_weekday(m))),
    (
        rf"(?:on )?week ?days|{_EVERY} (?:week ?day|working day)",
        lambda m: When(every="WEEKLY", weekdays=(0, 1, 2, 3, 4)),
    ),
    (rf"(?:on |at )?(?:the )?weekends|{_EVERY} weekend", lambda m: When(every="WEEKLY", weekdays=(5, 6))),
    (
        rf"(?:every |from )?(?P<weekday>{_WEEKDAY}) (?:to|through) (?P<last>{_WEEKDAY})",
        lambda m: When(every="WEEKLY", weekdays=_span(_weekday(m)[0], WEEKDAYS.index(m["last"]))),
    ),
    (
        rf"(?:every day )?(?:except|but not|apart from|but) (?:on )?(?P<weekday>{_WEEKDAY})s?",
        lambda m: When(every="WEEKLY", weekdays=_span(_weekday(m)[0] + 1, _weekday(m)[0] - 1)),
    ),
    (
        rf"(?:on )?(?:the |every )?(?P<n>first|second|third|fourth|last) (?P<weekday>{_WEEKDAY}) "
        r"(?:of|in) (?:the|every|each) month",
        lambda m: When(every="MONTHLY", nth=_n(m["n"]), weekdays=_weekday(m)),
    ),
]
_COMPILED = [(re.compile(rf"(?:{pattern}) "), make) for pattern, make in _PIECES]
_LONGEST_PIECE = 10  # words
_CORRECTION = re.compile(CORRECTION)
_LENGTH_BEFORE = re.compile(r"(?:in|after|within|for) (?:about |around |another |exactly |say |the next )?")
_LENGTH_AFTER = re.compile(r"from now |time |later |or so ")


def _span(first: int, last: int) -> tuple[int, ...]:
    return tuple((first + n) % 7 for n in range((last - first) % 7 + 1))


def _ahead_of(words: Sequence[str], start: int) -> str:
    return " ".join(words[start : start + _LONGEST_PIECE]) + " "


@lru_cache(maxsize=1024)
def _match_piece(text: str) -> tuple[When, int] | None:
    matches = [(match, make) for pattern, make in _COMPILED if (match := pattern.match(text))]
    if not matches:
        return None
    match, make = max(matches, key=lambda found: found[0].end())
    return make(match), len(match[0].split())


def _read_relative(words: Sequence[str], start: int, repeating: bool) -> tuple[When, int] | None:
    before = _LENGTH_BEFORE.match(_ahead_of(words, start))
    if not (found := read_length(words, start + (len(before[0].split()) if before else 0))):
        return None
    length, end = found
    if after := _LENGTH_AFTER.match(_ahead_of(words, end)):
        end += len(after[0].split())
    if words[start] == "for" and repeating:
        return When(lasting=length), end
    whole_days = length and not length % timedelta(days=1) and "hours" not in words[start:end]
    return When(days_ahead=length.days) if whole_days else When(after=length), end


def _read_piece(words: Sequence[str], start: int, repeating: bool) -> tuple[When, int] | None:
    piece = _match_piece(_ahead_of(words, start))
    found = [(piece[0], start + piece[1])] if piece else []
    if relative := _read_relative(words, start, repeating):
        found.append(relative)
    return max(found, key=lambda item: item[1], default=None)


def read_when(words: Sequence[str], start: int = 0) -> tuple[When, int] | None:
    """The longest run of time phrases that begins at `start`, with her corrections, and the place after it."""
    if not (found := _read_run(words, start)):
        return None
    when, end = found
    while end < len(words):
        marker = _CORRECTION.match(_ahead_of(words, end))
        if marker and (found := _read_run(words, end + len(marker[0].split()))):
            when, end = when.corrected(found[0]), found[1]
        elif words[end] == "not" and (found := _read_run(words, end + 1)):
            end = found[1]  # "at four, not five"
        else:
            break
    return when, end


def _read_run(words: Sequence[str], start: int) -> tuple[When, int] | None:
    if not (found := _read_piece(words, start, repeating=False)):
        return None
    when, end = found
    while end < len(words):
        joint = words[end] if words[end] in ("and", "until", "till", "starting", "from") else ""
        after = end + bool(joint) + (joint == "and" and list(words[end + 1 : end + 2]) == ["again"])
        if not (found := _read_piece(words, after, bool(when.every))):
            break
        piece = found[0]
        if joint in ("until", "till"):
            if not (when.every and piece.has_day):
                break
            piece = When(until=piece)
        elif piece.clocks and when.clocks and joint != "and":
            if words[end] != "at":  # the number belongs to what follows
                break
            when = replace(when, clocks=())  # she started the time again
        elif piece.after is not None and when.clocks:
            break
        when, end = when.plus(piece), found[1]
    return when, end


def parse_when(spoken: str) -> When | None:
    words = spoken.split()
    found = read_when(words)
    return found[0] if found and found[1] == len(words) else None
