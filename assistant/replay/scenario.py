"""A scenario's file, and the check of its `expect` and `never` against events."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from assistant.files.document import Entry, read_yaml
from assistant.files.household import parse_household
from assistant.files.values import parse_count
from assistant.household import Household
from assistant.turn import Button

LONGEST = timedelta(days=5 * 366)
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_WAIT = r"(\d{1,8}(?:\.\d+)?) ?(sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|[smhd])"
Pattern = dict[str, Any]  # each value is text, or a list or mapping of text


@dataclass(frozen=True)
class Say:
    words: str


@dataclass(frozen=True)
class Hear:
    file: Path


@dataclass(frozen=True)
class Press:
    button: Button


@dataclass(frozen=True)
class Wait:
    length: timedelta


@dataclass(frozen=True)
class Until:
    moment: datetime  # in UTC


@dataclass(frozen=True)
class PowerCut:
    length: timedelta


Action = Say | Hear | Press | Wait | Until | PowerCut


@dataclass(frozen=True)
class Step:
    number: int  # counted from 1
    action: Action
    expect: tuple[Pattern, ...] = ()
    never: tuple[Pattern, ...] = ()
    checks: bool = False  # it carries `expect` or `never`, so the next check looks only at later events

    def failures(self, events: Sequence[Mapping[str, Any]]) -> list[str]:
        """`events` are those since the last step that checked."""
        found = []
        for pattern in self.expect:
            count = sum(matches(pattern, event) for event in events)
            if count != int(pattern["count"]) if "count" in pattern else not count:
                found.append(f"step {self.number}: expected {_shown(pattern)}, but found {count}")
        for pattern in self.never:
            count = sum(matches(pattern, event) for event in events)
            if count == int(pattern["count"]) if "count" in pattern else count:
                found.append(f"step {self.number}: never expected {_shown(pattern)}, but found {count}")
        return found


@dataclass(frozen=True)
class Scenario:
    household: Household
    start: datetime  # in UTC
    steps: tuple[Step, ...]


def matches(pattern: Pattern, event: Mapping[str, Any]) -> bool:
    fields = {key: value for key, value in pattern.items() if key not in ("contains", "count")}
    text = str(event.get("text") or "")
    return _fits(fields, event) and pattern.get("contains", "").casefold() in text.casefold()


def _fits(wanted: object, value: object) -> bool:
    if isinstance(wanted, Mapping):
        return isinstance(value, Mapping) and all(k in value and _fits(item, value[k]) for k, item in wanted.items())
    if isinstance(wanted, list):
        return isinstance(value, list | tuple) and len(value) == len(wanted) and all(map(_fits, wanted, value))
    if isinstance(value, bool):
        return str(wanted).lower() in (("true", "yes", "on") if value else ("false", "no", "off"))
    return wanted == ("" if value is None else str(value))


def _shown(pattern: Pattern) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in pattern.items()) + "}"


def read_scenario(path: Path) -> Scenario:
    whole = Entry(read_yaml(path), str(path))
    parts = whole.fields("household", "start", "steps")
    for name in ("start", "steps"):
        if not parts[name]:
            raise whole.error(f'a scenario needs "{name}"')
    data = parts["household"].value or {}
    if not isinstance(data, Mapping):
        raise parts["household"].error('settings of the form "name: value" are expected here')
    household = parse_household(data, str(path))
    zone = household.person.zone
    now = start = _moment(parts["start"], zone)
    steps = []
    for number, entry in enumerate(parts["steps"].items(), 1):
        steps.append(_step(number, entry, path.parent, zone))
        match steps[-1].action:
            case Wait(length) | PowerCut(length):
                now += length
            case Until(moment) if moment < now:
                raise entry.error(f"step {number} goes back in time from {now.astimezone(zone):%Y-%m-%d %H:%M}")
            case Until(moment):
                now = moment
        if now - start > LONGEST:
            raise entry.error(f"a scenario may last {LONGEST.days // 366} years at most")
    return Scenario(household, start, tuple(steps))


def _step(number: int, entry: Entry, folder: Path, zone: ZoneInfo) -> Step:
    kinds = ("say", "hear", "press", "wait", "until", "power_cut")
    parts = entry.fields(*kinds, "expect", "never")
    given = [kind for kind in kinds if parts[kind]]
    if len(given) != 1:
        raise entry.error(f"step {number} needs exactly one of {', '.join(kinds)}")
    checks = any(key.text() in ("expect", "never") for key, _ in entry.pairs())
    expect, never = (tuple(map(_pattern, parts[name].items())) for name in ("expect", "never"))
    return Step(number, _action(given[0], parts[given[0]], folder, zone), expect, never, checks)


def _action(kind: str, value: Entry, folder: Path, zone: ZoneInfo) -> Action:
    match kind:
        case "say":
            return Say(value.text())
        case "hear":
            if not (folder / value.text()).is_file():
                raise value.error(f"there is no file {folder / value.text()}")
            return Hear(folder / value.text())
        case "press":
            if value.text().lower() not in list(Button):
                raise value.error(f'"{value.text()}" is not a button; they are {", ".join(Button)}')
            return Press(Button(value.text().lower()))
        case "until":
            return Until(_moment(value, zone))
    length = value.parse(parse_wait)
    return Wait(length) if kind == "wait" else PowerCut(length)


def parse_wait(text: str) -> timedelta:
    if not re.fullmatch(rf"(?:{_WAIT} ?)+", text.lower()):
        raise ValueError(f'"{text}" is not a length of time like 90s, 10m, 2h or 1d')
    seconds = sum(float(count) * _SECONDS[unit[0]] for count, unit in re.findall(_WAIT, text.lower()))
    return min(timedelta(seconds=seconds), LONGEST * 2)


def _moment(entry: Entry, zone: ZoneInfo) -> datetime:
    try:
        moment = datetime.fromisoformat(entry.text())
    except ValueError as error:
        raise entry.error(f'"{entry.text()}" is not a date and time like 2027-01-04 08:00') from error
    if not 1971 <= moment.year <= 2999:
        raise entry.error(f"the year {moment.year} is not between 1971 and 2999")
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)


def _pattern(entry: Entry) -> Pattern:
    pattern: Pattern = {}
    for key, value in entry.pairs():
        if key.text() == "count":
            value.parse(lambda text: parse_count(text, 0, 999_999))
        pattern[key.text()] = value.text() if key.text() in ("count", "contains") else value.value
    return pattern
