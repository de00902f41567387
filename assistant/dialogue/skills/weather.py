"""The forecast for her home. Her words only choose which part of it is read."""

import re
from datetime import date, timedelta

from assistant.core.household import Household
from assistant.core.phrasebook import fits
from assistant.core.results import DayForecast, Forecast, Outcome
from assistant.core.services import Service
from assistant.dialogue.service_skill import ServiceSkill
from assistant.nlu.meaning import Meaning, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.schedule import possible_days
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.when import read_when

WINDY, BREEZY = 40, 20  # km/h
SATURDAY = 5
NIGHT_ENDS = 5  # o'clock


class WeatherReport(ServiceSkill):
    service = Service.WEATHER

    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        return None if fits(cls.data()["not_the_forecast"], meaning.text) else meaning

    def on_weather(self, turn: Turn) -> None:
        if not self.talk.household.online.weather.enabled:
            self.say_off(self.phrase("name"))
        elif self._is_elsewhere(turn.text):
            self.say("only_here")
        elif self._asks("past", turn.text):
            self.say("only_ahead")
        else:
            self.give_up()
            self.request(turn.text)

    def answer(self, outcome: Outcome, about: str) -> None:
        known = {day.day: day for day in outcome.days} if isinstance(outcome, Forecast) else {}
        today, days = self.talk.local.date(), self._days(about)
        if not isinstance(outcome, Forecast) or today not in known:
            self.tell(self.phrase("failed"))
            return
        if not days or any(day not in known for day in days):
            self.tell(self.phrase("only_ahead"))
            return
        sun = [event for event in ("sunrise", "sunset") if self._asks(event, about)]
        if self._asks("night", about) and not sun:  # the night is coldest on the next day's date
            before_dawn = days[0] == today and self.talk.local.hour < NIGHT_ENDS
            self.tell(*self._night(known.get(days[0] + timedelta(days=not before_dawn))))
            if not self._asks("wet_or_wild", about):
                return
        elif days[0] == today and outcome.temperature is not None and not sun:
            self.tell(self.phrase("now", degrees=self._degrees(outcome.temperature)))
        for day in days:
            lines = [self._sun(known[day], event) for event in sun] or self._outlook(known[day], about)
            self.tell(" ".join(filter(None, lines)) or self.phrase("failed"))

    def _asks(self, topic: str, text: str) -> bool:
        return fits(self.data()["topics"][topic], text)

    def _is_elsewhere(self, text: str) -> bool:
        words, home = text.split(), to_spoken(self.talk.household.online.weather.place).split()
        for at, word in enumerate(words[:-1]):
            named = word in self.data()["before_a_place"] and not (read_when(words, at) or read_when(words, at + 1))
            rest = " ".join(words[at + 1 :])
            at_home = re.match(self.data()["no_place"], rest) or re.match(self.data()["an_outing"], f"{word} {rest}")
            if named and words[at + 1] not in home and not at_home:
                return True
        return False

    def _days(self, text: str) -> list[date]:
        today, words = self.talk.local.date(), text.split()
        if self._asks("weekend", text):
            weeks = self._asks("next", text) and today.weekday() >= SATURDAY
            saturday = today + timedelta(days=SATURDAY - today.weekday(), weeks=weeks)
            return [day for day in (saturday, saturday + timedelta(days=1)) if day >= today]
        if self._asks("days_ahead", text):
            first = 7 - today.weekday() if self._asks("next_week", text) else 1
            return [today + timedelta(days=ahead) for ahead in range(first, min(first + 3, 8))]
        for at in range(len(words)):
            if (found := read_when(words, at)) and found[0].has_day:
                return possible_days(found[0], today, self.talk.country)[:1]
        return [today]

    def _outlook(self, day: DayForecast, about: str) -> list[str]:
        when, sky = self._when(day), self.data()["skies"].get(str(day.code))
        if day.highest is None or day.lowest is None:
            return []
        highest, lowest = self._degrees(day.highest), self._degrees(day.lowest)
        lines = [self.phrase("day" if sky else "day_without_sky", when=when, sky=sky, highest=highest, lowest=lowest)]
        if day.rain_chance is not None:
            lines.append(self.phrase("rain", chance=round(day.rain_chance)))
        if day.wind is not None and (day.wind >= WINDY or self._asks("wind", about)):
            lines.append(self.phrase("windy" if day.wind >= WINDY else "breezy" if day.wind >= BREEZY else "calm"))
        return lines + self._ice(day.lowest)

    def _night(self, morning: DayForecast | None) -> list[str]:
        if not morning or morning.lowest is None:
            return [self.phrase("only_ahead")]
        return [self.phrase("night", lowest=self._degrees(morning.lowest)), *self._ice(morning.lowest)]

    def _ice(self, lowest: float) -> list[str]:
        return [self.phrase("ice")] if lowest <= (32 if self.talk.household.online.weather.fahrenheit else 0) else []

    def _sun(self, day: DayForecast, event: str) -> str:
        at = day.sunrise if event == "sunrise" else day.sunset
        return self.phrase(event, when=self._when(day), time=wording.clock(at)) if at else ""

    def _when(self, day: DayForecast) -> str:
        return wording.capitalised(wording.day(day.day, self.talk.local.date()))

    def _degrees(self, degrees: float) -> str:
        whole = round(degrees)
        return self.phrase("below_zero", degrees=-whole) if whole < 0 else str(whole)
