"""The time and the date. A question about another place or day never gets those of here and now."""

from dataclasses import replace
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil.relativedelta import relativedelta

from assistant.core.household import Household
from assistant.core.phrasebook import fits
from assistant.dialogue.conversation import Question
from assistant.dialogue.skill import Skill
from assistant.nlu.meaning import Meaning, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.details import find_when
from assistant.nlu.text.schedule import possible_days
from assistant.nlu.text.spoken import MONTHS, to_spoken
from assistant.nlu.text.times import When
from assistant.nlu.text.when import parse_when


@cache
def _zones() -> dict[str, str]:
    """By the spoken name of a place."""
    cities = {to_spoken(zone.rpartition("/")[2]): zone for zone in sorted(available_timezones()) if zone.count("/")}
    regions = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
    known = {name: zone for name, zone in cities.items() if zone.startswith(regions) and name not in _plain_words()}
    for zone, names in Clock.data()["places"].items():
        known |= dict.fromkeys(names, zone)
    return {name: zone for name, zone in known.items() if name not in Clock.data()["not_places"]}


@cache
def _plain_words() -> frozenset[str]:
    return frozenset(Clock.data()["plain_words"].split())


class Clock(Skill):
    needs_disk = False

    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        slots, text = dict(meaning.slots), meaning.text
        if "event" in slots:
            return None
        if (
            fits(cls.data()["asks_for_a_day"], text)
            and (asked := parse_when(slots.get("when", "")))
            and not asked.has_day
        ):
            return None
        if meaning.guessed or "place" in slots:
            if when := find_when(text):
                slots["when"] = when
            rest = f" {text.replace(when, '') if when else text} "
            place = slots.pop("place", "")
            if named := [name for name in _zones() if f" {name} " in rest]:
                slots["place"] = max(named, key=len)
            elif set(place.replace(when, "").split() if when else place.split()) - _plain_words():
                slots["place"] = place
            elif set(rest.split()) - _plain_words() - {to_spoken(household.assistant.name)}:
                slots["unclear"] = "yes"
        return replace(meaning, slots=slots)

    def on_tell_time(self, turn: Turn) -> None:
        if not (now := self._now_there(turn)) or self._asked_if_here(turn, "time_here"):
            return
        when = parse_when(turn.slots.get("when", "")) or When()
        if when.after is not None:
            later = (self.talk.now + when.after).astimezone(now.tzinfo)
            self.say("time_later", time=wording.clock_in_day(later), where=self._where(turn))
        elif when.has_time or (when.has_day and when.days_ahead != 0):
            self.say("other_time")
        elif "place" in turn.slots:
            self.say("time_there", time=wording.clock_in_day(now), day=wording.weekday(now), where=self._where(turn))
        else:
            self.say("time", time=wording.clock_in_day(now))
            if turn.slots.get("part") == "date":
                self.say("today", date=wording.full_date(now, year=True))

    def on_tell_date(self, turn: Turn) -> None:
        if not (now := self._now_there(turn)) or self._asked_if_here(turn, "date_here"):
            return
        today, when = now.date(), parse_when(turn.slots.get("when", "")) or When()
        if (day := self._day(when, now, bool(set(turn.text.split()) & set(self.data()["past_tense"])))) is None:
            self.say("other_day")
        elif day > today and turn.slots.get("part") == "days":
            days = wording.counted((day - today).days, self.phrase("day"))
            self.say("days_until", days=days, date=wording.full_date(day, day.year != today.year))
        elif day != today:
            self.say("date_was" if day < today else "date_will_be", date=wording.full_date(day, day.year != today.year))
        elif "place" in turn.slots:
            self.say("date_there", date=wording.full_date(day), where=self._where(turn))
        elif turn.slots.get("part") == "year":
            self.say("year", month=MONTHS[day.month - 1].title(), year=day.year)
        else:
            self.say("today", date=wording.full_date(day, year=True))

    def _day(self, when: When, now: datetime, past: bool) -> date | None:
        if when.after is not None:
            return (self.talk.now + when.after).astimezone(now.tzinfo).date()
        if when.weeks_ahead and not when.weekdays:
            when = replace(when, days_ahead=7 * when.weeks_ahead)
        vague = when.every or (when.month and when.day is None and when.nth is None)
        start = now.date()
        if past and when.holiday:
            start -= relativedelta(years=1)
        elif past and when.days_ahead is None and (when.day or when.weekdays):
            start -= relativedelta(months=12 if when.month else 1, days=-1) if when.day else relativedelta(days=7)
        return None if vague else next(iter(possible_days(when, start, self.talk.country)), None)

    def _now_there(self, turn: Turn) -> datetime | None:
        if "place" not in turn.slots:
            return self.talk.local
        if zone := _zones().get(turn.slots["place"]):
            return self.talk.now.astimezone(ZoneInfo(zone))
        self.say("unknown_place")
        return None

    def _where(self, turn: Turn) -> str:
        return self.phrase("where", place=turn.slots["place"].title()) if "place" in turn.slots else ""

    def _asked_if_here(self, turn: Turn, key: str) -> bool:
        """Words that it cannot account for may name a place or a day."""
        if "unclear" not in turn.slots:
            return False
        plain = replace(turn, meaning=replace(turn.meaning, slots={}))
        tell = self.on_tell_time if key == "time_here" else self.on_tell_date
        self.talk.ask(Question(self.phrase(key), {"yes": lambda _: tell(plain), "no": lambda _: self.say("only_here")}))
        return True
