"""The state of the conversation: what skills speak, ask and wait through."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import Any

from assistant.care.concerns import raise_concern
from assistant.care.help import raise_call
from assistant.care.home import Home
from assistant.care.schedule import CareNews
from assistant.core.countries import country_of
from assistant.core.danger import Danger
from assistant.core.events.base import Emit
from assistant.core.events.conversation import Card, Chimed, Said
from assistant.core.household import Household
from assistant.core.turn import Expecting
from assistant.dialogue.memory import Memory
from assistant.nlu.encoder import Encoder
from assistant.nlu.meaning import Handler, Turn
from assistant.store.database import Store
from assistant.store.words import learnt_names

ANSWER_WINDOW = timedelta(seconds=10)
DETAIL_WINDOW = timedelta(seconds=15)  # for an answer that takes some thought
UNDO_LASTS = timedelta(minutes=2)
LONGEST_WAIT = timedelta(seconds=60)  # for the floor: a television must not hold back a reminder for ever
SPEECH_STARTS = timedelta(seconds=3)  # a busy spell that begins this soon after a line is the speaking of it
_LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)


class Priority(IntEnum):
    NOTICE = 0  # a reply from a contact, a dead microphone
    REMINDER = 1
    CONVERSATION = 2  # a question that follows from her request
    MEDICINE = 3
    HELP = 4


@dataclass(eq=False)
class Question:
    """It is closed before its handler runs: ask it again to keep it open."""

    text: str  # said when it is asked, unless empty
    answers: Mapping[str, Handler] = field(default_factory=dict)  # by the name of an answer, or of an intent
    free: Callable[[Turn], bool] | None = None  # gets words that are no answer and no request; true if it took them
    verbatim: bool = False  # `free` also gets words that read as a request, unless that request `interrupts`
    preface: str = ""  # a line of its own before `text`, each time that it is asked
    expecting: Expecting = Expecting.YES_NO
    priority: Priority = Priority.CONVERSATION
    card: Card | None = None
    window: timedelta = ANSWER_WINDOW  # in which an answer needs no wake word
    lasts: timedelta | None = timedelta(minutes=2)  # after that it is dropped; None for never
    stays: bool = False  # when the talk moves on it stays open, but no longer fresh
    on_silence: Callable[[], None] | None = None  # the window closed with no answer
    on_dropped: Callable[[], None] | None = None  # it ran out, or gave way to a request or another question
    asked_at: datetime = _LONG_AGO  # moves to the end of the speech
    fresh: bool = True  # nothing has come between: only then is a spoken yes or no its answer


# What she may say just after a read-back ("no, at five"), by the name of the answer. Each is true if it took the words.
Amendments = Mapping[str, Callable[[Turn], bool]]


@dataclass(frozen=True)
class Undo:
    take_back: Handler
    amendments: Amendments
    until: datetime
    utterance: str  # the id of the one that it acted on


@dataclass(frozen=True)
class Interrupted:
    """A turn that triage has set aside until she has answered, and the question that was open."""

    go_on: Callable[[], None]
    question: Question | None


@dataclass(frozen=True)
class DialogueSnapshot:
    """Its fields are written into sessions. Handlers cannot be, so it is `whole` only if none is waiting."""

    at: datetime  # of the latest step
    states: dict[str, dict[str, Any]] = field(default_factory=dict)
    last_lines: tuple[Said, ...] = ()
    outgoing: tuple[int, ...] = ()
    said_at: datetime | None = None
    window: tuple[datetime, timedelta] | None = None
    awake: bool = False
    fresh: Priority | None = None  # of the question that a spoken yes would answer
    whole: bool = True


class Conversation:
    def __init__(self, store: Store, household: Household, emit: Emit, memory: Memory | None = None) -> None:
        self.memory = memory or Memory({})
        self.store = store
        self.household = household
        self.emit = emit
        self.encoder: Callable[[], Encoder | None] = lambda: None  # of sentences, for finding things by meaning
        self.now = _LONG_AGO  # in UTC; the dialogue sets it before every hook and handler
        self.questions: list[Question] = []  # the latest last
        self.undo: Undo | None = None
        self.last_lines: list[Said] = []  # for "say that again"
        self.outgoing: list[int] = []  # what she sent through the outbox, until she is told how it went
        self.latest_utterance = ""  # the id of the last one that was understood
        self.care = CareNews()  # of this step
        self.interrupted: Interrupted | None = None
        self.busy = False
        self._said_at: datetime | None = None
        self._busy_since = self.now
        self._window: tuple[datetime, timedelta] | None = None  # when it opened, and its length
        self.awake = False  # it is waiting for a request
        self._waiting: dict[Callable[[], None], tuple[Priority, datetime]] = {}
        self.has_replied = False  # in this step
        self._has_acted = False  # in this step, in a way that can be undone

    # For skills

    @property
    def home(self) -> Home:
        """What the care rules take."""
        return Home(self.store, self.household, self.emit)

    @property
    def local(self) -> datetime:
        """Now, on her wall clock. Add lengths of time to `now`, not to this."""
        return self.on_her_clock(self.now)

    @property
    def country(self) -> str:
        return country_of(self.household.person)

    def on_her_clock(self, moment: datetime | None) -> datetime:
        """None is now."""
        return (moment or self.now).astimezone(self.household.person.zone)

    @property
    def quiet(self) -> bool:
        """Whether these are her quiet hours."""
        return self.household.assistant.quiet_at(self.local.time())

    @property
    def quiet_until(self) -> datetime | None:
        """When the present quiet hours end."""
        if not self.quiet or not (hours := self.household.assistant.quiet_hours):
            return None
        day = self.local.date() + timedelta(days=self.local.time() >= hours[1])
        end = datetime.combine(day, hours[1].replace(fold=self.local.fold), self.household.person.zone)
        return end.astimezone(UTC)

    @property
    def names(self) -> list[str]:
        """Those whose spelling her words should keep."""
        home = self.household
        own = [home.person.name, *(c.name for c in home.contacts), *(m.name for m in home.medicines)]
        return learnt_names(self.store) + own

    def say(self, text: str, vital: bool = False) -> None:
        if not self.has_replied:
            self.last_lines, self.has_replied = [], True
        self.last_lines.append(Said(text, vital))
        self._said_at = self.now
        self.emit(self.last_lines[-1])

    def chime(self, vital: bool = False) -> None:
        self.emit(Chimed(vital))

    def ask(self, question: Question) -> Question:
        if question.answers and question is not self.question and not self._has_acted:
            self.undo = None  # "cancel that" is now about this question, and not about something older
        self.close(question)
        self.move_on()
        self.questions.append(question)
        question.asked_at, question.fresh = self.now, True
        self.listen(question.window)
        for line in filter(None, (question.preface, question.text)):
            self.say(line, vital=question.priority >= Priority.MEDICINE)
        return question

    def keep_open(self, question: Question) -> None:
        """Opens a question that `stays` without asking it: for its card's buttons, and its own named answers."""
        self.close(question)
        question.asked_at, question.fresh = self.now, False
        self.questions.insert(0, question)

    def close(self, question: Question | None) -> None:
        """Takes a question back, with no call to `on_dropped`. One that is not open is left alone."""
        if question in self.questions:
            if question is self.question:
                self.stop_listening()
            self.questions.remove(question)

    def when_free(self, priority: Priority, speak: Callable[[], None]) -> None:
        """For speaking unasked. `speak` runs once, when she is not in the middle of something; for help, at once.

        Pass a method, so that a second call adds nothing, and let it check that it still has something to say.
        """
        self._waiting.setdefault(speak, (priority, self.now))

    def can_undo(self, take_back: Handler, amendments: Amendments | None = None) -> None:
        """Until her next request, "no, cancel that" runs `take_back`, which says what it did."""
        self.undo = Undo(take_back, amendments or {}, self.now + UNDO_LASTS, self.latest_utterance)
        self._has_acted = True
        if not self.question:
            self.listen(ANSWER_WINDOW)

    def raise_concern(self, danger: Danger, words: str, clear: bool = False) -> None:
        """Asks whether she needs help, or offers to tell someone her words. Silence then reaches a person.

        `clear` starts the countdown instead.
        """
        if clear:
            raise_call(self.home, words, self.now, danger)
        else:
            raise_concern(self.home, danger, words, self.now)

    def interrupt(self, go_on: Callable[[], None]) -> None:
        self.interrupted = Interrupted(go_on, self.question)
        if self.question and not self.question.stays:
            self.close(self.question)
        self.move_on()

    def resume(self) -> None:
        """She is all right, so her words are taken as they would have been."""
        waiting, self.interrupted = self.interrupted, None
        if not waiting:
            return
        if question := waiting.question:
            if question.stays and question not in self.questions:  # its time is over
                return
            self.close(question)
            question.asked_at, question.fresh = self.now, True
            self.reopen(question)
        waiting.go_on()

    def give_up_interrupted(self) -> None:
        waiting, self.interrupted = self.interrupted, None
        if waiting and waiting.question and not waiting.question.stays:
            self.drop(waiting.question)

    # For the dialogue

    @property
    def question(self) -> Question | None:
        """The one that a spoken yes or no would answer."""
        return self.questions[-1] if self.questions and self.questions[-1].fresh else None

    @property
    def listening(self) -> bool:
        return self._window is not None

    @property
    def expecting(self) -> Expecting:
        if not self.listening:
            return Expecting.ASLEEP
        if self.question:
            return self.question.expecting
        return Expecting.REQUEST if self.awake else Expecting.YES_NO

    def snapshot(self) -> DialogueSnapshot:
        fresh, whole = self.question.priority if self.question else None, not (self.questions or self.undo)
        lines, outgoing = tuple(self.last_lines), tuple(self.outgoing)
        return DialogueSnapshot(
            self.now, self.memory.snapshot(), lines, outgoing, self._said_at, self._window, self.awake, fresh, whole
        )

    def restore(self, saved: DialogueSnapshot) -> None:
        """Once the skills have put their standing questions again."""
        self.last_lines, self.outgoing = list(saved.last_lines), list(saved.outgoing)
        self._said_at, self._window, self.awake = saved.said_at, saved.window, saved.awake
        self.questions.sort(key=lambda question: question.priority is saved.fresh)
        for question in self.questions[-1:]:
            question.fresh = question.priority is saved.fresh

    def begin(self, now: datetime) -> None:
        if now < self.now:  # the clock was set back, and what was waiting must not wait that much longer
            self._shift(now - self.now)
        self.now, self.has_replied, self._has_acted = now, False, False

    def listen(self, window: timedelta, awake: bool = False) -> None:
        self._window, self.awake = (self.now, window), awake

    def stop_listening(self) -> None:
        self._window, self.awake = None, False

    def move_on(self) -> None:
        """The talk has turned to something else."""
        for question in list(self.questions):
            question.fresh = False
            if not question.stays:
                self.drop(question)

    def reopen(self, question: Question) -> None:
        """Puts back a question that the words did not answer, with what was left of its window."""
        self.questions.append(question)
        self._window = (question.asked_at, question.window)

    def close_overdue_window(self) -> None:
        """Talk that never stops must not hold a window open."""
        if self._window and self.now >= self._window[0] + self._window[1]:
            self._close_window()

    def _close_window(self) -> None:
        self.stop_listening()
        if self.question and self.question.on_silence:
            self.question.on_silence()

    def drop(self, question: Question) -> None:
        self.close(question)
        if question.on_dropped:
            question.on_dropped()

    def set_busy(self, busy: bool) -> None:
        if busy and not self.busy:
            self._busy_since = self.now
        spoke = self._said_at is not None and self._busy_since <= self._said_at + SPEECH_STARTS
        if self.busy and not busy and spoke and self._window:
            self._window = (self.now, self._window[1])
            if self.question:
                self.question.asked_at = self.now
        self.busy = busy

    def expire(self) -> None:
        if self.undo and self.now >= self.undo.until:
            self.undo = None
        patience = LONGEST_WAIT if self.busy else timedelta()
        if self._window and self.now >= self._window[0] + self._window[1] + patience:
            self._close_window()
        for question in list(self.questions):
            if question.lasts is not None and self.now >= question.asked_at + question.lasts + patience:
                self.drop(question)

    def give_floor(self) -> None:
        """Lets those who wait speak, the most pressing first."""
        for speak, (priority, since) in sorted(self._waiting.items(), key=lambda item: -item[1][0]):
            answer_awaited = self.question is not None and self.listening  # her yes must not land on another question
            undisturbed = not (self.busy or self.awake) or self.now >= since + LONGEST_WAIT
            if priority is Priority.HELP or (undisturbed and not answer_awaited):
                del self._waiting[speak]
                speak()

    def deadlines(self) -> list[datetime]:
        moments = [question.asked_at + question.lasts for question in self.questions if question.lasts is not None]
        moments += [since + LONGEST_WAIT for _, since in self._waiting.values()]
        if self._window:
            moments.append(self._window[0] + self._window[1])
        return [moment for moment in moments if moment > self.now]

    def _shift(self, by: timedelta) -> None:
        for question in self.questions:
            question.asked_at += by
        self._window = (self._window[0] + by, self._window[1]) if self._window else None
        self._waiting = {speak: (priority, since + by) for speak, (priority, since) in self._waiting.items()}
        self.undo = self._said_at = None
