"""Setting a reminder, with questions for whatever is missing."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from assistant.care.reminders import LONGEST_TEXT, add_reminder, cancel_reminder
from assistant.core.events.conversation import ReminderSet
from assistant.core.household import Household
from assistant.core.turn import Expecting
from assistant.dialogue.conversation import DETAIL_WINDOW, Priority, Question
from assistant.dialogue.skill import Skill
from assistant.dialogue.skills.half_of_day import half_is_in_doubt, with_its_half
from assistant.dialogue.skills.reminder_anchors import anchored
from assistant.dialogue.skills.reminder_words import engagement_in, reminder_meaning
from assistant.dialogue.skills.rewording import REWORDINGS, reworded
from assistant.nlu.meaning import Handler, Meaning, Turn
from assistant.nlu.text import wording
from assistant.nlu.text.details import first_errand
from assistant.nlu.text.errands import Errand, read_errand
from assistant.nlu.text.names import name_parts
from assistant.nlu.text.numbers import parse_number
from assistant.nlu.text.schedule import SOON, Schedule, ScheduleProblem, possible_days, schedules
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.tidy import without_courtesy
from assistant.nlu.text.times import Offset, When
from assistant.nlu.text.when import parse_when
from assistant.nlu.text.written import as_typed, to_written
from assistant.store.reminders import Reminder, coming_reminders

MOST_REMINDERS = 2000
SMALL_HOURS_END = 4  # before this hour she may not have been to bed, and "tomorrow" may be today


class Reminders(Skill):
    @classmethod
    def lists(cls, household: Household) -> dict[str, list[str]]:
        """For the decoder, which may not know a name with its ending."""
        born = [contact for contact in household.contacts if contact.birthday]
        names = [name for contact in born for name in (name_parts(contact.name).given, to_spoken(contact.relation))]
        return {"whose_birthday": [f"{name}'s" for name in names if name]}

    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        return reminder_meaning(meaning, household)

    @classmethod
    def lacks_details(cls, meaning: Meaning) -> bool:
        when = parse_when(meaning.slots.get("when", ""))
        return not (when and when.has_time and meaning.slots.keys() & {"what", "alarm", "event"})

    def on_set_reminder(self, turn: Turn) -> None:
        when = parse_when(turn.slots.get("when", "")) or When()
        what = turn.slots.get("what", "")
        if alarm := turn.slots.get("alarm"):
            what = what or self.phrase(alarm)
            if (
                (alarm == "wake" or when.has_day)
                and not when.part
                and any(5 <= clock.hour <= 9 for clock in when.clocks)
            ):
                when = replace(when, part="am") if when.days_ahead != 0 else when
        event, leftover = turn.slots.get("event", ""), turn.slots.get("leftover", "")
        self._take(Errand("", what, event, leftover, "doubtful" in turn.slots), when, turn)
        self._queue(turn.slots.get("more", ""), when, turn)

    def unplaced(self, turn: Turn) -> bool:
        """ "I've got the dentist on Friday at ten" asks for nothing, but a reminder is worth offering."""
        if not (news := engagement_in(turn.text)):
            return False
        errand = read_errand(news)
        what = self._written(errand.what, turn)
        when = with_its_half(parse_when(errand.when) or When(), what)
        if (
            not what
            or errand.leftover
            or not when.clocks
            or not isinstance(found := schedules(when, self.talk.local, self.talk.country), list)
        ):
            return False
        answers = {"yes": lambda _: self._go_on(what, when), "no": lambda _: self.say("not_set")}
        self.talk.ask(Question(self.phrase("offer", when=self._described(found[0], when), what=what), answers))
        return True

    def _queue(self, errands: str, before: When, turn: Turn) -> None:
        """The second of "tomorrow at nine to ring Joan and at five to feed the cat" is on the same day."""

        def go_on() -> None:
            first, more = first_errand(errands)
            errand = read_errand(first)
            own = parse_when(errand.when) or When()
            when = own if own.has_day else before.corrected(own)
            self._take(errand, when, turn)
            self._queue(more, when, turn)

        if errands and self.talk.question:
            self.talk.when_free(Priority.CONVERSATION, go_on)
        elif errands:
            go_on()

    def _written(self, what: str, turn: Turn) -> str:
        return (as_typed(what, turn.utterance.text) or to_written(what, self.talk.names, sentence=False)).rstrip(".!?")

    def _take(self, errand: Errand, when: When, turn: Turn) -> None:
        what, event = self._written(errand.what, turn), self._written(errand.event, turn)
        when = replace(when, event=event or when.event)
        if errand.leftover:
            self.say("leftover", words=self._written(errand.leftover, turn))
            self._ask_when(what or event, When(), ScheduleProblem.NO_TIME, ())
        elif errand.doubtful and isinstance(found := schedules(when, self.talk.local, self.talk.country), list):
            answers = {
                "yes": lambda _: self._go_on(what, when),
                "no": lambda _: self._ask_when(what, When(), ScheduleProblem.NO_TIME, ()),
            }
            self._ask("offer", Question("", answers), when=self._described(found[0], when), what=what)
        else:
            self._go_on(what, when)

    def _go_on(self, what: str, when: When, replacing: tuple[Reminder, ...] = ()) -> None:
        what = what or when.event
        when = anchored(when, what, self.talk)
        when = with_its_half(when, what)
        found = schedules(when, self.talk.local, self.talk.country)
        if not what or len(what) > LONGEST_TEXT:
            self._ask_what("too_long" if what else "what", when)
        elif isinstance(found, ScheduleProblem):
            self._ask_when(what, when, found, replacing)
        elif half_is_in_doubt(when, what, found[0], self.talk.local):
            self._ask_half(what, when, found[0], replacing)
        else:
            self._remove(replacing)
            self._set(what, when, found)

    def _ask(self, key: str, question: Question, if_dropped: str = "not_set", **values: object) -> None:
        dropped = partial(self.say, if_dropped)
        answers = {"no": lambda _: dropped(), "not_sure": lambda _: dropped(), **question.answers}
        self.talk.ask(
            replace(
                question, text=self.phrase(key, **values), answers=answers, window=DETAIL_WINDOW, on_dropped=dropped
            )
        )

    def _ask_what(self, key: str, when: When) -> None:
        def answered(turn: Turn) -> bool:
            errand = read_errand(without_courtesy(turn.text))
            more = parse_when(errand.when) or When()
            if errand.what and when.given() and when.clashes(more):
                errand, more = Errand("", without_courtesy(turn.text)), When()
            self._take(errand, when.corrected(more) if when.clashes(more) else when.plus(more), turn)
            return True

        again: Handler = lambda _: self._ask_what(key, when)  # noqa: E731
        answers = {"yes": again, "okay": again}
        self._ask(key, Question("", answers, free=answered, verbatim=True, expecting=Expecting.DICTATION))

    def _ask_half(self, what: str, when: When, chosen: Schedule, replacing: tuple[Reminder, ...]) -> None:
        def answered(turn: Turn) -> None:
            said = turn.slots.get("part") or turn.slots["when"]
            self._go_on(what, when.corrected(parse_when(said) or When()), replacing)

        again: Handler = lambda _: self._ask_half(what, when, chosen, replacing)  # noqa: E731
        answers = {"half_of_day": answered, "when": answered, "yes": again, "okay": again}
        said = chosen.first - (when.offset.span if when.offset else timedelta())
        question = Question("", answers, expecting=Expecting.TIME)
        self._ask("which_half", question, "kept" if replacing else "not_set", time=wording.clock(said).split()[0])

    def _ask_when(self, what: str, when: When, problem: ScheduleProblem, replacing: tuple[Reminder, ...]) -> None:
        if problem in (ScheduleProblem.PAST, ScheduleProblem.IMPOSSIBLE):
            key, when = problem.name.lower(), self._still_good(when, problem)
        elif problem is ScheduleProblem.NO_TIME:
            key = "what_times" if when.parts or when.times_a_day > 1 else "what_time" if when.given() else "when"
        elif problem is ScheduleProblem.NO_ANCHOR:
            key = ("anchor_time" if when.offset and when.offset.span else "anchor_day") + "_unnamed" * (not when.event)
        else:
            key = "which_day" if problem is ScheduleProblem.NO_DAY else "other_time"

        def answered(turn: Turn) -> None:
            self._go_on(what, _with_answer(when, parse_when(turn.slots["when"]) or When(), problem), replacing)

        def by_an_event(turn: Turn) -> bool:
            errand = read_errand(without_courtesy(turn.text))
            more = parse_when(errand.when)
            if not more or not errand.event or errand.what or errand.leftover:
                return False
            more = replace(more, event=self._written(errand.event, turn))
            self._go_on(what, _with_answer(when, more, problem), replacing)
            return True

        question = Question("", {"when": answered}, free=by_an_event, expecting=Expecting.TIME)
        self._ask(key, question, "kept" if replacing else "not_set", event=when.event)

    def _still_good(self, when: When, problem: ScheduleProblem) -> When:
        """What she need not say again: the time of day, if the day was at fault, or else the day."""
        if when.offset and when.offset.span:
            return When()
        if when.clocks and isinstance(schedules(When(clocks=when.clocks), self.talk.local, self.talk.country), list):
            return When(clocks=when.clocks, part=when.part)
        day = replace(when, clocks=(), after=None)
        return day if schedules(day, self.talk.local, self.talk.country) is ScheduleProblem.NO_TIME else When()

    def _set(self, what: str, when: When, found: list[Schedule]) -> None:
        talk, zone = self.talk, self.talk.household.person.zone
        coming = coming_reminders(talk.store)
        if len(coming) >= MOST_REMINDERS:
            self.say("too_many")
            return
        added, subject, what = [], what, self._with_its_own_time(what, when)
        for schedule in found:
            twin = (what.casefold(), schedule.first.timestamp(), schedule.rule)
            if any(
                other.due and (other.text.casefold(), other.due.timestamp(), other.rule) == twin for other in coming
            ):
                continue
            start = schedule.first.replace(tzinfo=None)
            reminder = add_reminder(talk.store, what, start, zone, talk.now, schedule.rule, hers=True)
            if reminder and reminder.due:
                added.append(reminder)
                talk.emit(ReminderSet(reminder.due.astimezone(zone), what))
        times = wording.listed([self._described(schedule, when) for schedule in found])
        self.say("set" if added else "already", when=times, what=what)
        if added:
            self._say_other_reading(when, found[0])
            amendments = {
                **dict.fromkeys(REWORDINGS, partial(self._reword, tuple(added), when, found)),
                **dict.fromkeys(("amendment", "afterthought"), partial(self._amend, tuple(added), subject, when)),
            }
            talk.can_undo(lambda _: self._take_back(tuple(added)), amendments)

    def _with_its_own_time(self, what: str, when: When) -> str:
        """Told "the dentist" a day early, she must not think that it is now."""
        offset, now = when.offset, self.talk.local
        if not offset or what != when.event or offset == Offset():
            return what
        anchor = replace(when, offset=None)
        if offset.span and isinstance(found := schedules(anchor, now, self.talk.country), list) and len(found) == 1:
            return self.phrase("its_time", what=what, time=wording.clock_in_day(found[0].first))
        days = possible_days(when, now.date(), self.talk.country)
        if offset.days < 0 and offset.weekday is None and days:
            day = next((day for day in days if day >= now.date()), days[0]) - timedelta(days=offset.days)
            named = wording.weekday(day) if offset.days > -7 and when.every != "YEARLY" else wording.day_of_year(day)
            return self.phrase("its_day", what=what, day=named)
        return what

    def _say_other_reading(self, when: When, chosen: Schedule) -> None:
        """Around midnight, her words may well mean something much sooner."""
        now = self.talk.local
        if when.days_ahead == 1 and now.hour < SMALL_HOURS_END:
            self.say("or_today", today=wording.weekday(now), tomorrow=wording.weekday(chosen.first))
        elif when.given().keys() == {"clocks"} and not when.clocks[0].part:
            tonight = schedules(replace(when, part="night"), now, self.talk.country)
            if isinstance(tonight, list) and tonight[0].first <= now + SOON < chosen.first:
                self.say("or_tonight")

    def _described(self, schedule: Schedule, when: When) -> str:
        first, now = schedule.moment, self.talk.local
        if when.every in ("MINUTELY", "HOURLY") or (schedule.rule and when.interval > 1):
            repeats = wording.repeats(schedule.rule, first.date())
            return self.phrase("repeats_from", repeats=repeats, first=wording.moment(first, now))
        if schedule.rule:
            repeats, day = wording.repeats(schedule.rule, first.date()), wording.day(first.date(), now.date())
            return self.phrase("repeats", repeats=repeats, time=wording.clock_in_day(schedule.first), day=day)
        if when.after is not None:
            return self.phrase("after", length=wording.length(when.after), moment=wording.moment(first, now))
        if (
            first.date() != now.date()
            and first.hour
            and (when.weekdays or when.day or when.holiday)
            and not when.days_ahead
        ):
            return self.phrase(
                "dated", date=wording.full_date(first, first.year != now.year), time=wording.clock_in_day(first)
            )
        return wording.moment(first, now)

    def _remove(self, reminders: tuple[Reminder, ...]) -> None:
        for reminder in reminders:
            cancel_reminder(self.talk.home, reminder, self.talk.now)

    def _take_back(self, reminders: tuple[Reminder, ...]) -> None:
        self._remove(reminders)
        self.say("cancelled", what=reminders[0].text)

    def _reword(self, reminders: tuple[Reminder, ...], when: When, found: list[Schedule], turn: Turn) -> bool:
        what = reworded(reminders[0].text, turn, self.talk.names)
        if not what or len(what) > LONGEST_TEXT or found[0].moment <= self.talk.now:
            return False
        self._remove(reminders)
        self._set(what, when, found)
        return True

    def _amend(self, reminders: tuple[Reminder, ...], what: str, when: When, turn: Turn) -> bool:
        words = next(words for name, words in turn.slots.items() if name != "old")
        if when.after is not None and parse_number(words) is not None:
            words = self.phrase("so_many_minutes", number=words)
        if not (better := parse_when(words)):
            return False
        if turn.meaning.intent == "afterthought" and (better.has_time or not (better.has_day or better.every)):
            return False
        if better.has_day and when.after is not None:
            when = When()
        self.talk.undo = None
        self._go_on(what, when.corrected(better), replacing=reminders)
        return True


def _with_answer(when: When, more: When, problem: ScheduleProblem) -> When:
    if problem is ScheduleProblem.TOO_FEW_TIMES and more.clocks:
        return when.plus(more)
    if problem is ScheduleProblem.NO_ANCHOR and when.offset and not when.offset.span:
        return when.plus(replace(more, clocks=(), part=""))  # the event's own time is not the reminder's
    if problem is ScheduleProblem.NO_TIME and when.offset and more.has_day:
        return when.corrected(more)
    adds = problem is ScheduleProblem.NO_DAY or not (when.has_day and more.has_day)
    adds = adds and more.after is None and not (when.clocks and more.clocks)
    return when.plus(more) if adds else when.corrected(more)
