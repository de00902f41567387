"""Announces reminders and timers that fall due, and keeps them on her screen until she answers or they lapse."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from assistant.care import reminders as rules
from assistant.core.events.conversation import Card, Choice, Hushed, ReminderCancelled, ReminderDue, ReminderSet
from assistant.core.household import Household
from assistant.dialogue.conversation import Conversation, Priority, Question
from assistant.dialogue.skill import Skill
from assistant.nlu.meaning import Turn
from assistant.nlu.text import wording
from assistant.nlu.text.schedule import schedules
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.tidy import is_negated, key_words
from assistant.nlu.text.when import parse_when
from assistant.store.reminders import (
    Reminder,
    coming_reminders,
    delete_reminder,
    first_due,
    save_reminder,
    waiting_reminders,
)

SNOOZE = timedelta(minutes=10)
SAID_AGAIN_AFTER = (timedelta(minutes=5), timedelta(minutes=15))
TIMER_SAID_AGAIN_AFTER = (timedelta(minutes=1), timedelta(minutes=2), timedelta(minutes=5))
LATE = timedelta(minutes=3)
AT_ONCE = 3


class DueReminders(Skill):
    def __init__(self, talk: Conversation) -> None:
        super().__init__(talk)
        self._question: Question | None = None
        self._shown: list[Reminder] = []
        self._last_tick: datetime | None = None

    def tick(self) -> None:
        talk, zone = self.talk, self.talk.household.person.zone
        if self._last_tick is None or talk.now < self._last_tick:
            rules.mend_after_wrong_clock(talk.store, zone, talk.now)
        new_day = talk.on_her_clock(self._last_tick).date() != talk.local.date()
        self._last_tick = talk.now
        for reminder in rules.fall_due(talk.store, zone, talk.now):
            talk.emit(ReminderDue(talk.on_her_clock(reminder.fell_due), reminder.text))
        waiting = rules.still_waiting(talk.store, talk.now)
        if any(map(self._is_to_be_said, waiting)):
            talk.when_free(Priority.REMINDER, self._announce)
        still = {reminder.id for reminder in waiting}
        if self._question not in talk.questions or any(reminder.id not in still for reminder in self._shown):
            self._show(waiting[:AT_ONCE], aloud=False)
        elif self._question and new_day:
            self._question.card = self._card()

    def next_due(self) -> datetime | None:
        waiting = [reminder.say_at or rules.lapses_at(reminder) for reminder in waiting_reminders(self.talk.store)]
        moments = [first_due(self.talk.store), *waiting, self.talk.quiet_until if waiting else None]
        return min((moment for moment in moments if moment and moment > self.talk.now), default=None)

    def household_changed(self, before: Household) -> None:
        if before.person.timezone != self.talk.household.person.timezone:
            rules.move_zone(self.talk.store, before.person.zone, self.talk.household.person.zone)

    def next_today(self) -> list[tuple[datetime, str]]:
        midnight = self.talk.local.replace(hour=23, minute=59, second=59)
        coming = coming_reminders(self.talk.store, until=midnight)
        return [(reminder.due, wording.capitalised(reminder.text)) for reminder in coming if reminder.due]

    def on_snooze(self, turn: Turn) -> None:
        if self._shown:
            self._later(turn)
        else:
            self.say("nothing_due")

    def unplaced(self, turn: Turn) -> bool:
        """ "I've fed the cat" settles the reminder about the cat."""
        if not (report := re.match(self.data()["has_done"], turn.text)) or is_negated(turn.text):
            return False
        done = [reminder for reminder in self._shown if key_words(report["what"]) & key_words(to_spoken(reminder.text))]
        if done:
            self._acknowledge(done)
        return bool(done)

    def _is_to_be_said(self, reminder: Reminder) -> bool:
        """In quiet hours it sounds only what she herself set for that very time, and a reminder only once."""
        asked_for = reminder.hers and "HOURLY" not in reminder.rule and "MINUTELY" not in reminder.rule
        allowed = not self.talk.quiet or reminder.timer is not None or (asked_for and not reminder.times_said)
        return allowed and reminder.say_at is not None and reminder.say_at <= self.talk.now

    def _announce(self) -> None:
        talk = self.talk
        due = [reminder for reminder in waiting_reminders(talk.store) if self._is_to_be_said(reminder)][:AT_ONCE]
        if not due:
            return
        talk.chime()
        for reminder in due:
            late = reminder.fell_due is not None and talk.now - reminder.fell_due > LATE
            key = ("timer" if reminder.timer else "reminder") + (
                "_again" if reminder.times_said else "_late" if late else ""
            )
            self.say(key, what=reminder.text, when=wording.moment(reminder.fell_due or talk.now, talk.local))
            gaps = (TIMER_SAID_AGAIN_AFTER if reminder.timer else SAID_AGAIN_AFTER)[reminder.times_said :]
            again = talk.now + gaps[0] if gaps else None
            save_reminder(talk.store, replace(reminder, times_said=reminder.times_said + 1, say_at=again))
        talk.undo = None
        self._show(due, aloud=True)

    def _show(self, reminders: list[Reminder], aloud: bool) -> None:
        self.talk.close(self._question)
        self._shown = reminders
        if not reminders:
            return
        answers = dict.fromkeys(("yes", "okay", "reminder_done", "stop", "undo"), self._done)
        answers |= {"reminder_later": self._later, "no": self._no}
        if any(reminder.timer for reminder in reminders):  # else "stop the timer" is about one that is running
            answers["timer_done"] = self._done
        if not any(reminder.due for reminder in reminders):  # else "cancel that reminder" is about its repeats
            answers["reminder_unwanted"] = self._done
        self._question = Question("", answers, priority=Priority.REMINDER, card=self._card(), lasts=None, stays=True)
        if aloud:
            self.talk.ask(self._question)
        else:
            self.talk.keep_open(self._question)

    def _card(self) -> Card:
        choices = tuple(Choice(label, words) for label, words in self.data()["choices"].items())
        title = self.phrase("timer_title" if all(reminder.timer for reminder in self._shown) else "title")
        return Card(Card.Kind.REMINDER, title, "\n".join(map(self._line, self._shown)), choices)

    def _line(self, reminder: Reminder) -> str:
        """Yesterday's "put in your eye drops" must not pass for today's."""
        what, fell_due = wording.capitalised(reminder.text), self.talk.on_her_clock(reminder.fell_due)
        if fell_due.date() == self.talk.local.date():
            return what
        return self.phrase("earlier", what=what, day=wording.weekday(fell_due))

    def _done(self, turn: Turn) -> None:
        self._acknowledge(self._shown)

    def _acknowledge(self, reminders: list[Reminder]) -> None:
        for reminder in reminders:
            rules.acknowledge(self.talk.store, reminder.id)
        self.talk.emit(Hushed())
        self.say("done")

    def _no(self, turn: Turn) -> None:
        """The No button puts it off. A spoken no may be about anything."""
        if turn.button:
            self._later(turn)
        else:
            self.say("still_there")

    def _later(self, turn: Turn) -> None:
        talk, zone = self.talk, self.talk.household.person.zone
        until = talk.now + SNOOZE
        if when := parse_when(turn.slots.get("when", "")):
            if when.has_day and not when.has_time:
                when = when.at(self._shown[0].start.time())
            if not isinstance(found := schedules(when, talk.local, talk.country), list):
                self.say("cannot")
                self._show(self._shown, aloud=True)
                return
            until = found[0].moment
        before = self._shown
        snoozed = [rules.snooze(talk.store, reminder, until, zone) for reminder in before]
        for reminder in snoozed:
            talk.emit(ReminderSet(until.astimezone(zone), reminder.text))
        self.say("later", when=wording.moment(until, talk.local))
        talk.can_undo(lambda _: self._unsnooze(before, snoozed))

    def _unsnooze(self, before: list[Reminder], snoozed: list[Reminder]) -> None:
        for old, new in zip(before, snoozed, strict=True):
            delete_reminder(self.talk.store, new.id)
            save_reminder(self.talk.store, replace(old, say_at=None))
            self.talk.emit(ReminderCancelled(self.talk.on_her_clock(new.due), new.text))
        self.say("not_later")
