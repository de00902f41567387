"""Reading out and cancelling reminders and timers."""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta

from assistant.care.reminders import cancel_reminder, occurrences, retimed
from assistant.care.timers import current_timers
from assistant.core.events.conversation import ReminderCancelled, ReminderSet
from assistant.core.household import Household
from assistant.dialogue.conversation import DETAIL_WINDOW, Conversation, Question
from assistant.dialogue.skill import Skill
from assistant.dialogue.skills.timer_choice import is_about_a_timer, timers_meant
from assistant.dialogue.skills.timer_words import timer_meaning
from assistant.nlu.meaning import Meaning, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.details import find_when, split_when
from assistant.nlu.text.schedule import fits_clock, possible_days, schedules
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.tidy import forbids, key_words, without_courtesy
from assistant.nlu.text.times import When
from assistant.nlu.text.when import parse_when
from assistant.store.reminders import Reminder, coming_reminders, get_reminder, save_reminder, waiting_reminders

AT_ONCE = 3  # a longer spoken list is not remembered


@dataclass
class ReminderListState:
    read_out: list[int | None] = field(default_factory=list)  # ids, for "the second one"


class ReminderList(Skill):
    def __init__(self, talk: Conversation) -> None:
        super().__init__(talk)
        self._state = talk.memory.keep("reminder_list", ReminderListState)

    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        if meaning.slots.get("kind") == "timer":
            return timer_meaning(meaning)
        if (
            meaning.intent == "cancel_reminder"
            and meaning.guessed
            and forbids(meaning.text)
            and "what" not in meaning.slots
        ):
            return None
        slots = dict(meaning.slots)
        if place := re.fullmatch(cls.data()["by_place"], slots.get("what", "")):
            slots |= {"what": "", "place": place[1]}
        elif "what" in slots:
            when, slots["what"] = split_when(re.sub(cls.data()["possessive"], "", slots["what"]))
            slots["when"] = f"{slots.get('when', '')} {when}".strip()
        elif meaning.guessed:
            slots["when"] = find_when(meaning.text)
        return replace(meaning, slots={name: words for name, words in slots.items() if words})

    def on_list_reminders(self, turn: Turn) -> None:
        found = self._fitting(turn)
        waiting = [] if turn.slots else waiting_reminders(self.talk.store)
        for reminder in waiting[:AT_ONCE]:
            self.say("waiting", what=reminder.text)
        if found:
            self.say("count", count=wording.counted(len(found), self.phrase("reminder")))
            self._state.read_out = [reminder.id for reminder in found]
            self._read(found)
        elif turn.slots.keys() == {"when"}:
            self.say("none_then")
        elif not waiting:
            self.say("none_fit" if turn.slots and coming_reminders(self.talk.store) else "none")

    def bears_out(self, meaning: Meaning) -> bool:
        return "kind" not in meaning.slots or is_about_a_timer(meaning, current_timers(self.talk.store, self.talk.now))

    def unplaced(self, turn: Turn) -> bool:
        """ "When is the dentist?" and "cancel the cat one" are requests only if there is such a reminder."""
        for intent, patterns in self.data()["if_it_fits"].items():
            for said in filter(None, (re.fullmatch(pattern, without_courtesy(turn.text)) for pattern in patterns)):
                slots = {name: words for name, words in said.groupdict().items() if words}
                if "to" in slots and not parse_when(slots["to"]):
                    continue
                meaning = self.refine(Meaning(intent, slots, text=turn.text), self.talk.household)
                if meaning and self._picks_some(request := replace(turn, meaning=meaning), named=bool(slots)):
                    self.talk.move_on()
                    getattr(self, f"on_{intent}")(request)
                    return True
        return False

    def _picks_some(self, turn: Turn, named: bool) -> bool:
        picks = turn.slots.keys() & {"when", "place"} or key_words(turn.slots.get("what", ""))
        if turn.meaning.intent == "list_reminders" and "what" not in turn.slots:
            return bool(picks) or not named
        return bool(picks and self._fitting(turn))

    def on_move_reminder(self, turn: Turn) -> None:
        found = [reminder for reminder in self._fitting(turn) if not reminder.timer]
        to = parse_when(turn.slots["to"]) or When()
        if len(found) != 1:
            self.say("move_which" if found else "none_fit")
        elif (old := found[0]).rule and ("when" in turn.slots or to.given().keys() - {"clocks", "part"}):
            self.say("move_repeating")
        elif new := self._moved(old, to):
            self._swap(old, new)
            self.talk.can_undo(lambda _: self._swap(new, old))
        else:
            self.say("cannot_move")

    def _moved(self, old: Reminder, to: When) -> Reminder | None:
        talk, was = self.talk, self.talk.on_her_clock(old.due)
        day = When() if old.rule else When(days_ahead=(was.date() - talk.local.date()).days)
        moved = schedules(day.at(was.time()).corrected(to), talk.local, talk.country)
        if not isinstance(moved, list) or len(moved) > 1 or moved[0].rule:
            return None
        if old.rule:
            return retimed(old, moved[0].first.time(), talk.household.person.zone, talk.now)
        return replace(old, start=moved[0].first.replace(tzinfo=None), due=moved[0].first.astimezone(UTC))

    def _swap(self, old: Reminder, new: Reminder) -> None:
        talk = self.talk
        save_reminder(talk.store, new)
        talk.emit(ReminderCancelled(talk.on_her_clock(old.due), old.text))
        talk.emit(ReminderSet(talk.on_her_clock(new.due), new.text))
        self.say("moved", when=self._when(new), what=new.text)

    def _read(self, reminders: list[Reminder]) -> None:
        for reminder in reminders[:AT_ONCE]:
            self.say("item", when=wording.capitalised(self._when(reminder)), what=reminder.text)
        if rest := reminders[AT_ONCE:]:
            answers = {"yes": lambda _: self._read(rest), "no": lambda _: self.say("all_right")}
            self.talk.ask(Question(self.phrase("more", count=len(rest)), answers))

    def on_cancel_reminder(self, turn: Turn) -> None:
        timers = turn.slots.get("kind") == "timer"
        if timers:
            found = timers_meant(current_timers(self.talk.store, self.talk.now), turn.slots)
        else:
            found = [reminder for reminder in self._fitting(turn) if not reminder.timer]
            if not found and turn.slots.keys() == {"what"} and key_words(turn.slots["what"]):  # "cancel the eggs"
                found = timers_meant(current_timers(self.talk.store, self.talk.now), {"label": turn.slots["what"]})
        plain = turn.confirmed or not (turn.meaning.loose or turn.slots.keys() & {"unclear", "number"})
        if not found:
            self.say("no_timer" if timers else "none_fit" if coming_reminders(self.talk.store) else "none")
        elif timers and (len(found) == 1 or "all" in turn.slots) and plain:
            self._cancel(found)
        elif "all" in turn.slots and len(found) > 1:
            answers = {"yes": lambda _: self._cancel(found), "no": lambda _: self.say("kept_all")}
            self.talk.ask(Question(self.phrase("cancel_all", count=len(found)), answers))
        else:
            when = parse_when(turn.slots.get("when", ""))
            self._offer(found, only_next=when is not None and when.has_day and not when.every)

    def _offer(self, found: list[Reminder], only_next: bool = False) -> None:
        """One at a time, and she may name another."""
        reminder, rest = found[0], found[1:]
        once = only_next and bool(reminder.rule)

        def named(turn: Turn) -> bool:
            wanted = key_words(turn.text)
            fitting = [other for other in found if wanted & key_words(to_spoken(other.text))]
            if fitting:
                self._offer(fitting, only_next)
            return bool(fitting)

        answers = {
            "yes": lambda _: self._cancel([reminder], once),
            "cancel_it": lambda _: self._cancel([reminder], once),
            "no": lambda _: self._offer(rest, only_next) if rest else self.say("kept"),
        }
        when = wording.moment(reminder.due or self.talk.now, self.talk.local) if once else self._when(reminder)
        key = "cancel_timer" if reminder.timer else "cancel_once" if once else "cancel"
        text = self.phrase(key, when=when, what=reminder.text)
        self.talk.ask(Question(text, answers, free=named, window=DETAIL_WINDOW))

    def _cancel(self, reminders: list[Reminder], once: bool = False) -> None:
        talk = self.talk
        before = [current for reminder in reminders if (current := get_reminder(talk.store, reminder.id))]
        for reminder in reminders:
            cancel_reminder(talk.home, reminder, talk.now, once)
        key = "cancelled_all" if len(reminders) > 1 else "cancelled_timer" if reminders[0].timer else "cancelled"
        self.say(key, what=reminders[0].text)
        talk.can_undo(lambda _: self._put_back(before))

    def _put_back(self, reminders: list[Reminder]) -> None:
        for reminder in reminders:
            save_reminder(self.talk.store, reminder)
            self.talk.emit(ReminderSet(self.talk.on_her_clock(reminder.due), reminder.text))
        self.say("put_back")

    def _fitting(self, turn: Turn) -> list[Reminder]:
        """Those that her words could mean, each with the occurrence that she asked about as its `due`."""
        found = coming_reminders(self.talk.store)
        if place := turn.slots.get("place"):
            ids, at = (
                self._state.read_out or [reminder.id for reminder in found],
                self.data()["places"].index(place) - 1,
            )
            found = [reminder for reminder in found if reminder.id in ids[at:][:1]]
        if when := parse_when(turn.slots.get("when", "")):
            found = [replace(reminder, due=due) for reminder in found if (due := self._occurrence(reminder, when))]
            found.sort(key=lambda reminder: reminder.due or self.talk.now)
        if wanted := key_words(turn.slots.get("what", "")):
            shared = [len(wanted & key_words(to_spoken(reminder.text))) for reminder in found]
            if not any(shared) and wanted <= key_words(self.data()["any_engagement"]):
                return [reminder for reminder in found if not reminder.rule and not reminder.timer]
            found = [reminder for reminder, count in zip(found, shared, strict=True) if 0 < count == max(shared)]
        return found

    def _occurrence(self, reminder: Reminder, when: When) -> datetime | None:
        zone, due = self.talk.household.person.zone, reminder.due
        if when.after is not None:
            return due if reminder.timer == when.after else None
        if when.has_day and due:
            days = self._days(when)
            if days and reminder.rule and due.astimezone(zone).date() < days[0]:
                eve = datetime.combine(days[0], time(), zone) - timedelta(seconds=1)
                due = next(occurrences(reminder.start, reminder.rule, zone, eve), None)
            if not due or due.astimezone(zone).date() not in days:
                return None
        return due if due and fits_clock(when, due.astimezone(zone).time()) else None

    def _days(self, when: When) -> list[date]:
        today = self.talk.local.date()
        if when.weeks_ahead is not None and not when.weekdays:
            return [today + timedelta(days=7 * when.weeks_ahead - today.weekday() + n) for n in range(7)]
        return possible_days(when, today, self.talk.country)[: max(1, len(when.weekdays))]

    def _when(self, reminder: Reminder) -> str:
        moment = wording.moment(reminder.due or self.talk.now, self.talk.local)
        repeats = wording.repeats(reminder.rule, reminder.start.date())
        return self.phrase("repeating", moment=moment, repeats=repeats) if repeats else moment
