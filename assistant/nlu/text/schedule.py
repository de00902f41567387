"""From a time as she said it to the moments that she means."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from assistant.nlu.text.holidays import movable_date
from assistant.nlu.text.times import ClockTime, Offset, When

WAKING = (time(7), time(23))
ALMOST_WAKING = (time(6), time.max)  # she is plainly up if she asks for such an hour just before it
SOON = timedelta(hours=2)
FURTHEST = timedelta(days=5 * 366)
SHORTEST_REPEAT = 5  # minutes
_HOURS = {"morning": range(12), "afternoon": range(12, 18), "evening": range(17, 24), "night": range(17, 24)}
_DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


class ScheduleProblem(Enum):
    NO_TIME = auto()
    NO_DAY = auto()
    NO_ANCHOR = auto()  # "an hour before", and no word of what
    TOO_FEW_TIMES = auto()  # "twice a day at nine"
    PAST = auto()
    IMPOSSIBLE = auto()


@dataclass(frozen=True)
class Schedule:
    first: datetime  # in her zone, as she said it, even where a clock change skips that time
    rule: str = ""  # an iCalendar RRULE line, to be counted in wall-clock time from `first`

    @property
    def moment(self) -> datetime:
        """`first` as a time that exists."""
        return self.first.astimezone(UTC).astimezone(self.first.tzinfo)


def schedules(when: When, now: datetime, country: str) -> list[Schedule] | ScheduleProblem:
    """`now` is in her zone. Two times or two days ("at nine and at five") give two schedules."""
    if when.offset:
        return ScheduleProblem.NO_ANCHOR if when.lacks_anchor else _offset_schedules(when, when.offset, now, country)
    if when.since:
        return _schedules_since(replace(when, since=None), when.since, now, country)
    when = _with_a_clock_for_each_part(when)
    if _is_impossible(when) or not (days := possible_days(when, now.date(), country)):
        return ScheduleProblem.IMPOSSIBLE
    if when.until and not possible_days(when.until, now.date(), country):
        return ScheduleProblem.IMPOSSIBLE
    if when.after is not None:
        due = (now.astimezone(UTC) + when.after).astimezone(now.tzinfo)
        return [Schedule(due, _rule(when, due.date(), country))]
    if when.every in ("MINUTELY", "HOURLY") and not when.clocks:
        step = timedelta(minutes=when.interval * (60 if when.every == "HOURLY" else 1))
        first = (now.astimezone(UTC).replace(second=0, microsecond=0) + step).astimezone(now.tzinfo)
        return [Schedule(first, _rule(when, first.date(), country))]
    if max(days) < now.date():
        return ScheduleProblem.PAST
    if _lacks_day(when):
        return ScheduleProblem.NO_DAY
    if not when.clocks:
        return ScheduleProblem.NO_TIME
    if len(when.clocks) < max(when.times_a_day, len(when.parts)):
        return ScheduleProblem.TOO_FEW_TIMES
    found = []
    separate: list[tuple[int, ...]] = (
        [(weekday,) for weekday in when.weekdays] if not when.every and when.day is None else []
    )
    for weekdays in separate or [when.weekdays]:
        fitting = [day for day in days if when.day is not None or not weekdays or day.weekday() in weekdays]
        taken: list[datetime] = []
        for clock in when.clocks:
            if not (moment := _first(when, clock, fitting, now, taken)):
                return ScheduleProblem.PAST
            taken.append(moment)
            found.append(Schedule(moment, _rule(when, moment.date(), country, now.date())))
    if any(s.rule and not rrulestr(s.rule, dtstart=s.first.replace(tzinfo=None))[:1] for s in found):
        return ScheduleProblem.PAST
    return sorted(set(found), key=lambda schedule: schedule.first)


def _offset_schedules(when: When, offset: Offset, now: datetime, country: str) -> list[Schedule] | ScheduleProblem:
    anchor = replace(when, offset=None)
    if max(abs(offset.span.days), abs(offset.days)) > FURTHEST.days:
        return ScheduleProblem.IMPOSSIBLE
    if offset.span:
        if not isinstance(found := schedules(anchor, now, country), list):
            return found
        moved = [replace(s, first=(s.first.astimezone(UTC) + offset.span).astimezone(now.tzinfo)) for s in found]
        if any(old.rule and old.first.date() != new.first.date() for old, new in zip(found, moved, strict=True)):
            return ScheduleProblem.IMPOSSIBLE
        return moved if all(s.rule or s.first.timestamp() > now.timestamp() for s in moved) else ScheduleProblem.PAST
    if when.every == "WEEKLY" and offset.weekday is None:
        weekdays = tuple((day + offset.days) % 7 for day in when.weekdays)
        return schedules(replace(anchor, weekdays=weekdays), now, country)
    if _lacks_day(anchor):
        return ScheduleProblem.NO_DAY
    days = possible_days(when, now.date(), country)
    moves = when.holiday or when.nth or offset.weekday is not None
    if not days or len(when.weekdays) > 1 or when.every not in (("",) if moves else ("", "YEARLY")):
        return ScheduleProblem.IMPOSSIBLE
    day = next((day for day in days if day >= now.date()), days[0])
    times = When(clocks=when.clocks, part=when.part, parts=when.parts, every=when.every)
    return schedules(replace(times, day=day.day, month=day.month, year=day.year), now, country)


def _schedules_since(when: When, since: When, now: datetime, country: str) -> list[Schedule] | ScheduleProblem:
    if not when.every:
        return schedules(when.plus(since), now, country)
    if not (days := possible_days(since, now.date(), country)):
        return ScheduleProblem.IMPOSSIBLE
    if when.every != "DAILY" and not when.has_day:
        return schedules(when.plus(since), now, country)  # "every week starting on friday"
    return schedules(when, max(now, datetime.combine(days[0], time(), now.tzinfo)), country)


def _with_a_clock_for_each_part(when: When) -> When:
    """One hour does for "morning and evening" if it suits both, as eight does and one does not."""
    if not when.parts:
        return when
    clocks = when.clocks
    if (
        len(clocks) == 1
        and not (clocks[0].part or when.part or "afternoon" in when.parts)
        and 6 <= clocks[0].hour <= 11
    ):
        clocks *= len(when.parts)
    named = (replace(clock, part=clock.part or part) for clock, part in zip(clocks, when.parts, strict=False))
    every = when.every or ("" if when.has_day else "DAILY")
    return replace(when, clocks=(*named, *clocks[len(when.parts) :]), every=every)


def _is_impossible(when: When) -> bool:
    odd_clock = any(
        clock.hour > 24 or abs(clock.minute) > 59 or (clock.hour > 12 and clock.part in ("am", "morning"))
        for clock in when.clocks
    )
    odd_length = when.after is not None and not timedelta() < when.after <= FURTHEST
    odd_repeat = when.interval < (SHORTEST_REPEAT if when.every == "MINUTELY" else 1)
    odd_repeat |= bool(when.holiday and when.every)  # no rule of iCalendar's gives Easter
    odd_repeat |= when.every in ("DAILY", "WEEKLY") and bool(when.month and not when.day)  # "every friday in march"
    odd_repeat |= when.every == "DAILY" and when.weeks_ahead is not None
    return odd_clock or odd_length or odd_repeat or abs(when.days_ahead or 0) > FURTHEST.days


def _lacks_day(when: When) -> bool:
    if (when.month or when.any_day) and when.day is None and when.nth is None:  # "on a tuesday in march"
        return True
    if when.weekdays or when.day is not None or when.days_ahead is not None or when.holiday:
        return False
    return bool(when.weeks_ahead is not None or when.every in ("WEEKLY", "MONTHLY", "YEARLY"))


def possible_days(when: When, today: date, country: str) -> list[date]:
    """The days that fit, earliest first. There are none for the 30th of February. The holidays are the `country`'s."""
    if when.offset:
        return [] if when.lacks_anchor else _offset_days(when, when.offset, today, country)
    if when.holiday:
        dates = (movable_date(when.holiday, year, country) for year in _years(when, today))
        return [day for day in dates if day and (when.year or day >= today)][:2]
    if abs(when.days_ahead or 0) > 100 * 366:
        return []
    if when.day is not None:
        return _dates(when, when.day, today)
    if when.nth is not None:
        every_day = (month + timedelta(days=n) for month in _months(when, today)[:5] for n in range(_length(month)))
        days = [day for day in every_day if day.weekday() in when.weekdays and _is_nth(day, when.nth)]
        return [day for day in days if day >= today][:2] or days[:1]
    first = today + relativedelta(months=when.months_ahead or 0, days=when.days_ahead or 0)
    if when.weekdays:
        if when.weeks_ahead is not None:
            first += timedelta(days=7 * when.weeks_ahead - today.weekday())
        span = 8 if first == today and when.weeks_ahead is None and when.days_ahead is None else 7
        week = (first + timedelta(days=n) for n in range(when.not_today, span + bool(when.every)))
        return [day for day in week if day.weekday() in when.weekdays]
    fixed = when.days_ahead is not None or when.months_ahead is not None
    return [first] if fixed and not when.every else [first, first + timedelta(days=1)]


def _is_nth(day: date, nth: int) -> bool:
    return (day + timedelta(days=7)).month != day.month if nth < 0 else (day.day + 6) // 7 == nth


def _offset_days(when: When, offset: Offset, today: date, country: str) -> list[date]:
    """ "Two days after Christmas" on Boxing Day is tomorrow, and "a week before" what is in three days has passed."""
    if abs(offset.days) > FURTHEST.days:
        return []
    dated = bool(when.day or when.holiday or when.nth)
    since = today - timedelta(days=max(offset.days, 0) if when.month or when.holiday else 0)
    days = possible_days(replace(when, offset=None), since, country)
    return [offset.from_day(day) for day in (days[:1] if dated else days)]


def _years(when: When, today: date) -> list[int]:
    return [when.year] if when.year else list(range(today.year + (when.months_ahead or 0) // 12, today.year + 9))


def _months(when: When, today: date) -> list[date]:
    """The first day of each month that her words could mean."""
    if when.month:
        return [date(year, when.month, 1) for year in _years(when, today)]
    ahead = range(14) if when.months_ahead is None else [when.months_ahead]
    return [today + relativedelta(months=n, day=1) for n in ahead]


def _length(month: date) -> int:
    return (month + relativedelta(day=31)).day


def _dates(when: When, day: int, today: date) -> list[date]:
    clamped = [month + relativedelta(day=31 if day < 0 else day) for month in _months(when, today)]
    days = [found for found in clamped if day < 0 or found.day == day or (when.every == "MONTHLY" and day <= 31)]
    days = [found for found in days if found >= today][:2] or days[:1]
    if when.weekdays and days and days[0].weekday() not in when.weekdays:
        return []  # "friday the tenth" when the tenth is a Sunday: one of the two is wrong
    return days


def _readings(clock: ClockTime, part: str) -> list[timedelta]:
    """The times since midnight that a clock time can stand for. "Tonight at one" is 25 hours."""
    hour, part = clock.hour % 12, clock.part or part
    if clock.hour > 12 or clock.hour == 0:
        hours = [clock.hour]
    elif part == "night":
        hours = [hour + (24 if hour < 5 else 12)]
    elif part == "morning" and hour == 0 and clock.minute < 0:
        hours = [12]
    elif part == "evening" and hour == 0:
        hours = [24]
    elif part:
        hours = [hour + (0 if part in ("am", "morning") else 12)]
    else:
        hours = [hour, hour + 12]
    return [timedelta(hours=hour, minutes=clock.minute) for hour in hours]


def fits_clock(when: When, at: time) -> bool:
    """Whether a time of day is one that her words could mean."""
    minutes = [reading.seconds // 60 for clock in when.clocks for reading in _readings(clock, when.part)]
    if minutes:
        return at.hour * 60 + at.minute in minutes
    return at.hour in _HOURS.get(when.part, range(24))


def _first(when: When, clock: ClockTime, days: list[date], now: datetime, taken: list[datetime]) -> datetime | None:
    readings = _readings(clock, when.part)
    if days and days[0] == now.date() and max(readings) >= timedelta(days=1) and not when.weekdays and not when.day:
        days = [days[0] - timedelta(days=1), *days]  # after midnight, "tonight" is the night that has begun
    moments = sorted(datetime.combine(day, time(), now.tzinfo) + since for day in days for since in readings)
    coming = [moment for moment in moments if moment.timestamp() > now.timestamp()]
    coming = [moment for moment in coming if len(readings) == 1 or moment.time() not in [t.time() for t in taken]]
    if len(readings) == 1:
        return next(iter(coming), None)
    waking = [moment for moment in coming if _is_waking(moment, now, soon_counts=not when.every)]
    if when.every or when.weekdays:  # "on monday at eight" is the same hour whenever she asks
        waking = [moment for moment in waking if moment.time() == min(m.time() for m in waking)]
    return next(iter(waking + coming), None)


def _is_waking(moment: datetime, now: datetime, soon_counts: bool) -> bool:
    start, end = ALMOST_WAKING if soon_counts and moment - now <= SOON else WAKING
    return start <= moment.time() < end


def _rule(when: When, first: date, country: str, today: date | None = None) -> str:
    if not when.every:
        return ""
    parts = [f"FREQ={when.every}"]
    if when.interval > 1:
        parts.append(f"INTERVAL={when.interval}")
    if when.every == "YEARLY" and when.nth and when.month:
        parts.append(f"BYMONTH={when.month}")
    if when.weekdays and not (when.day and when.every != "WEEKLY"):
        parts.append("BYDAY=" + ",".join(f"{when.nth or ''}{_DAY_CODES[day]}" for day in sorted(set(when.weekdays))))
    elif when.every == "MONTHLY" and when.day is not None:
        late = ",".join(map(str, range(28, when.day + 1)))  # a short month has it on its last day
        parts.append(f"BYMONTHDAY={late};BYSETPOS=-1" if when.day > 28 else f"BYMONTHDAY={when.day}")
    last = first + when.lasting - timedelta(days=1) if when.lasting else None
    if when.until:
        last = next(iter(possible_days(when.until, today or first, country)), first)
    if last:
        parts.append(f"UNTIL={max(last, first) if when.lasting else last:%Y%m%d}T235959")
    return "RRULE:" + ";".join(parts)
