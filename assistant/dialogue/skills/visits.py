"""Who is coming, and when. It reads out the entries that speak of a visit, and draws no conclusions from them."""

from dataclasses import replace
from datetime import date, timedelta

from assistant.core.household import Household
from assistant.core.phrasebook import fits
from assistant.dialogue.skill import Skill
from assistant.dialogue.skills.addressing import candidates, ways_to_say
from assistant.dialogue.skills.diary import plans
from assistant.dialogue.skills.note_recall import AT_ONCE, search, tell_notes
from assistant.nlu.meaning import Meaning, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.details import find_when
from assistant.nlu.text.schedule import possible_days
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.tidy import key_words
from assistant.nlu.text.when import parse_when
from assistant.store.reminders import Reminder

HORIZON = timedelta(days=366)


class Visits(Skill):
    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        data, slots = cls.data(), meaning.slots
        visitor = slots.get("visitor") or slots.get("contact", "")
        if fits(data["no_visitor"], visitor) or fits(data["on_the_phone"], meaning.text):
            return None
        when = slots.get("when") or find_when(meaning.text)
        visitor = visitor.removeprefix(data["fondly"]).removesuffix("'s")
        found = {"visitor": "" if visitor in data["anyone"] else visitor, "when": when}
        return replace(meaning, slots={name: words for name, words in found.items() if words})

    def on_ask_visits(self, turn: Turn) -> None:
        talk, visitor = self.talk, turn.slots.get("visitor", "")
        today, days = talk.local.date(), self._days(turn)
        found = self._visits(visitor, *days) if days else []
        if found:
            for reminder in found[:AT_ONCE]:
                self._tell("entry", reminder)
            if found[AT_ONCE:]:
                self.say("more", count=len(found) - AT_ONCE)
        elif coming := self._visits(visitor, today, today + HORIZON):
            if days:
                self.say("not_then" if visitor else "nobody_then")
            self._tell("next" if days else "entry", coming[0])
        elif not (visitor and (notes := search(talk, visitor)).exact and tell_notes(talk, notes)):
            self.say("no_visit" if visitor else "nobody")

    def _days(self, turn: Turn) -> tuple[date, date] | None:
        today = self.talk.local.date()
        monday = today - timedelta(days=today.weekday())
        if fits(self.data()["weekend"], turn.text):
            saturday = monday + timedelta(days=12 if fits(self.data()["next_weekend"], turn.text) else 5)
            return saturday, saturday + timedelta(days=1)
        if not (when := parse_when(turn.slots.get("when", ""))):
            return None
        if when.weeks_ahead is not None and not when.weekdays:
            return monday + timedelta(weeks=when.weeks_ahead), monday + timedelta(weeks=when.weeks_ahead, days=6)
        days = possible_days(when, today, self.talk.country)
        return (days[0], days[0]) if days else None

    def _visits(self, visitor: str, first: date, last: date) -> list[Reminder]:
        household, data = self.talk.household, self.data()
        contacts, exact = candidates(visitor, household) if visitor else (list(household.contacts), False)
        ways = [way for contact in contacts[: 1 if visitor else None] for way in ways_to_say(contact)]
        names = [key_words(way) for way in (ways if exact or not visitor else [visitor])]

        def is_a_visit(text: str) -> bool:
            named = any(name and name <= key_words(text) for name in names)
            return not fits(data["an_errand"], text) and (named or (not visitor and fits(data["a_visit"], text)))

        return [reminder for reminder in plans(self.talk, first, last) if is_a_visit(to_spoken(reminder.text))]

    def _tell(self, key: str, reminder: Reminder) -> None:
        when = wording.moment(reminder.due or self.talk.now, self.talk.local)
        self.talk.say(wording.capitalised(self.phrase(key, when=when, what=reminder.text)))
