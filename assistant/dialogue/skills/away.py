"""Going away and coming back, by voice. The caregiver is told, since it turns the reminders and the check-in off."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from assistant.care import away as rules
from assistant.care.alerts import alert, caregiver, notice
from assistant.care.plan import DAY, instant
from assistant.core.phrasebook import fits
from assistant.dialogue.conversation import Conversation, Priority, Question
from assistant.dialogue.skill import Skill
from assistant.nlu.meaning import Handler, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.numbers import SMALL
from assistant.nlu.text.schedule import possible_days
from assistant.nlu.text.when import parse_when
from assistant.store.marks import Mark, get_mark

ASK_IF_BACK_AFTER = timedelta(hours=12)  # of being away, or since it last asked


@dataclass
class AwayState:
    asked_at: datetime | None = None  # whether she is back


class Away(Skill):
    def __init__(self, talk: Conversation) -> None:
        super().__init__(talk)
        self._state = talk.memory.keep("away", AwayState)

    def on_going_away(self, turn: Turn) -> None:
        leaving = re.sub(self.data()["until"], "", turn.text)
        if self._has("not_yet", leaving):
            self.say("when_leaving")
        elif self._has("a_visit", leaving):
            self.say("unchanged")
        elif self._has("hospital", turn.text):
            self._confirm(self.phrase("confirm_hospital"), lambda: self._go(None, hospital=True))
        else:
            until = self._until(turn.text)
            day = until and wording.full_date(self.talk.home.day(until))
            words = self.phrase("until_day", day=day) if until else self.phrase("until_back")
            self._confirm(self.phrase("confirm", until=words), lambda: self._go(until, hospital=False))

    def on_come_back(self, turn: Turn) -> None:
        before = rules.absence(self.talk.store, self.talk.now)
        self.say("welcome")
        if self._has("hospital", turn.text) and not before.plan_on_hold and self.talk.household.medicines:
            self._confirm(self.phrase("confirm_stay"), self._back_from_hospital, otherwise=self._back)
        else:
            self._back()

    def heard_from_her(self, turn: Turn | None) -> None:
        """She is at home and has not said so."""
        now, since = self.talk.now, self._state.asked_at or get_mark(self.talk.store, Mark.AWAY_SINCE)
        if turn and turn.utterance.addressed and since and abs(now - since) >= ASK_IF_BACK_AFTER:
            self.talk.when_free(Priority.NOTICE, self._ask_if_back)

    def _ask_if_back(self) -> None:
        if rules.absence(self.talk.store, self.talk.now).away:
            self._state.asked_at = self.talk.now
            self._confirm(self.phrase("still_away"), self._back)

    def _go(self, until: datetime | None, hospital: bool) -> None:
        rules.go_away(self.talk.store, self.talk.now, until=until, hospital=hospital)
        notice(self.talk.home, "away", self.talk.now, at=self.talk.now)
        self._state.asked_at = None
        self.say("paused")
        if contact := caregiver(self.talk.household, "away"):
            self.say("telling", name=contact.name)

    def _back_from_hospital(self) -> None:
        rules.go_away(self.talk.store, self.talk.now, hospital=True)
        self._back()

    def _back(self) -> None:
        before = rules.absence(self.talk.store, self.talk.now)
        rules.come_back(self.talk.store, self.talk.now)
        if before.away and before.plan_on_hold:
            alert(self.talk.home, "plan_on_hold", self.talk.now)
            contact = caregiver(self.talk.household)
            helper = self.phrase("helper", name=contact.name) if contact else self.phrase("pharmacist")
            self.talk.say(self.phrase("on_hold", helper=helper), vital=True)
        elif before.away:
            notice(self.talk.home, "back", self.talk.now, at=self.talk.now)
            self.say("resumed")

    def _confirm(self, text: str, act: Callable[[], None], otherwise: Callable[[], None] | None = None) -> None:
        def yes(turn: Turn) -> None:
            if turn.surely_hers:
                act()
            else:
                self.talk.reopen(question)
                self.say("need_name", name=self.talk.household.assistant.name)

        def no(_: Turn) -> None:
            (otherwise or (lambda: self.say("unchanged")))()

        answers: dict[str, Handler] = {"yes": yes, "no": no, "not_sure": no}
        question = self.talk.ask(Question(text, answers))

    def _until(self, text: str) -> datetime | None:
        """The start of the day of her return: a reminder too many is better than one too few."""
        today, days = self.talk.local.date(), []
        if (found := re.search(self.data()["until"], text)) and (when := parse_when(found["when"])):
            days = [day for day in possible_days(when, today, self.talk.country) if day > today]
        elif (found := re.search(self.data()["lasting"], text)) and (
            count := SMALL.get(found["count"], found["count"] in self.data()["one"])
        ):
            days = [today + count * int(self.data()["days_in"][found["unit"]]) * DAY]
        return instant(days[0], time(), self.talk.home.zone) if days else None

    def _has(self, pattern: str, text: str) -> bool:
        return fits(self.data()[pattern], text)
