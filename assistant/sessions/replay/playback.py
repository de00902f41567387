"""Gives a recorded session's inputs to a new engine, with the clock and the store as they were in the home."""

import traceback
from collections.abc import Callable, Iterator
from datetime import datetime

import numpy as np

from assistant.adaptation.loading import without_second_opinion
from assistant.adaptation.words import folders
from assistant.core.errors import HearthError
from assistant.core.events.base import Event, Line
from assistant.core.events.conversation import Fault, Said
from assistant.core.inputs import WillSpeak
from assistant.core.paths import Paths
from assistant.core.turn import Speaker
from assistant.engine import Audio, Engine, SetHousehold, UseRecogniser
from assistant.sessions.record import versions
from assistant.sessions.record.journal import (
    InputOutcome,
    JournalEntry,
    Lead,
    RecordedAudio,
    RecordedHousehold,
    RecordedTurn,
    Tuning,
)
from assistant.sessions.record.session import Session, as_step
from assistant.sessions.record.tables import write_tables
from assistant.sessions.replay.setup import HearingMode, Setup, load_for
from assistant.sessions.replay.turns import TurnLog, recorded_turns
from assistant.speech.asr.recogniser import Recogniser
from assistant.speech.audio.samples import Samples
from assistant.speech.audio.vad import FRAME, Frame
from assistant.speech.listening.listener import SHORTEST_ENDPOINT_TIMEOUT, HeardTurn, Listener, Wake
from assistant.store.database import Store

Note = Callable[[str], object]
_SILENCE = np.zeros(FRAME, np.int16)


def play_session(
    session: Session, paths: Paths, store: Store, setup: Setup, note: Note, log: TurnLog | None
) -> Iterator[Line]:
    """`store` is an empty one. Notes say what differs from the home, and whether the events do."""
    with store.atomic():
        write_tables(store, session.header.tables)
    here = versions.versions(paths)
    for difference in versions.differences(session.versions, here):
        note(difference)
    obstacles = _obstacles(session, paths, setup, here)
    again = setup.hearing is HearingMode.AGAIN if setup.hearing else setup.changes_hearing or not obstacles
    for obstacle in obstacles:
        note(obstacle)
    if not again and not setup.hearing:
        note("So the replay takes the words that were heard at the time. To decode the sound: --with hearing=again")
    events = []
    for event in _Playback(session, paths, store, setup, note, log, again).play():
        events.append(event)
        yield event
    same = events == session.events
    note("The events are the same as those recorded." if same else "The events differ from those recorded.")


def _obstacles(session: Session, paths: Paths, setup: Setup, here: dict[str, str]) -> list[str]:
    """Why the sound cannot be heard exactly as it was."""
    if not session.tunings:
        return []
    found, learnt = [], folders.latest(paths)
    models = [*versions.OF_HEARING, *(versions.SECOND_OPINION for tuning in session.tunings if tuning.second_opinion)]
    if any(session.versions.get(name) != here[name] for name in models) or any(
        tuning.stock_graph for tuning in session.tunings
    ):
        found.append("The sound was decoded with other models.")
    if not setup.words and {t.words for t in session.tunings} - {"", learnt and learnt.folder.name}:
        found.append("The sound was decoded with learnt words, which are not here: a session never carries them.")
    if setup.voice is None and {tuning.voice for tuning in session.tunings} - {None, *session.voices}:
        found.append("The sound was decoded with a learnt voice that was erased before the export.")
    if any(tuning.voiceprint for tuning in session.tunings) and _needed_voiceprint(session):
        found.append("A voice was compared with her lesson, which a session never carries.")
    if any(entry.given.muted for entry in session.entries):
        found.append("Other talk just before a conversation was not recorded.")
    return found


def _needed_voiceprint(session: Session) -> bool:
    turns = (heard for entry in session.entries for heard in entry.outcome.heard if isinstance(heard, RecordedTurn))
    return any(turn.utterance.speaker is not Speaker.UNKNOWN for turn in turns)


class _KeptTurns:
    """Gives the engine what the home's listener heard."""

    def __init__(self) -> None:
        self.endpoint_timeout, self.outcome = SHORTEST_ENDPOINT_TIMEOUT, InputOutcome()
        self.words, self.busy, self.help_only = "", False, False

    def hear(self, samples: Samples) -> Iterator[Wake | HeardTurn]:
        for heard in self.outcome.heard:
            self.busy = False
            yield HeardTurn(heard.utterance, heard.recognition) if isinstance(heard, RecordedTurn) else Wake[heard]
        self.busy = self.outcome.busy

    def speaking(self, spoken: str | None) -> None:
        self.busy = self.outcome.busy

    def abandon(self) -> None:
        self.busy = False

    summon = abandon

    def answered(self) -> None:
        """It has no other talk to tell her turns from."""


class _Playback:
    def __init__(
        self, session: Session, paths: Paths, store: Store, setup: Setup, note: Note, log: TurnLog | None, again: bool
    ) -> None:
        self._session, self._paths, self._store, self._setup = session, paths, store, setup
        self._note, self._log, self._again = note, log, again
        self._now, self._outcome, self._readings = session.header.at, InputOutcome(), 0
        self._events: list[Line] = []
        self._kept = _KeptTurns()
        self._loaded: tuple[Tuning, Recogniser] | None = None
        household = setup.household or session.header.household.parsed
        self._engine = Engine(paths, store, household, self._clock, self._emit, self._on_heard)

    def play(self) -> Iterator[Line]:
        if unread := self._engine.restore(self._session.header.dialogue):
            self._note(f"This version cannot take up all that the session remembers of: {', '.join(unread)}.")
        self._tune(self._session.header.tuning)
        given_out = 0
        for step, frame, entry in self._session.walk():
            self._play(frame, entry)
            yield from (as_step(event, step) for event in self._events[given_out:])
            given_out = len(self._events)

    def _play(self, frame: int, entry: JournalEntry) -> None:
        self._now, self._outcome, self._readings = entry.given.at, entry.outcome, 0
        self._kept.outcome = entry.outcome
        if entry.given.lead and self._loaded:
            self._resume(entry.given.lead, frame, self._loaded[1])
        if self._log and not self._again:
            self._log.turns += recorded_turns(self._session, frame, entry, len(self._events))
        if isinstance(given := entry.given.input, Tuning):
            self._tune(given)
        else:
            try:
                if isinstance(given, RecordedAudio):
                    self._hear(Audio(self._session.sound(frame, frame + given.frames), given.help_only))
                elif isinstance(given, RecordedHousehold):
                    self._engine.handle(SetHousehold(self._setup.household or given.parsed))
                else:
                    self._engine.handle(given)
            except Exception as error:  # the home went on after a fault, and so does its replay
                self._emit(Fault(type(error).__name__))
                self._note(traceback.format_exc().rstrip())
        while self._readings < len(entry.outcome.clock):  # what others wrote must not be lost
            with self._store.atomic():
                self._clock()

    def _hear(self, audio: Audio) -> None:
        if listener := self._engine.listener:
            verdicts = iter(self._outcome.voiced)
            listener.buffer.is_voiced = lambda piece: next(verdicts, "1") == "1"
        if self._log:
            self._log.hear(self._engine, audio)
        else:
            self._engine.handle(audio)

    def _tune(self, tuning: Tuning | None) -> None:
        if tuning and not self._again:
            self._engine.source = self._kept
        elif tuning:
            if not self._loaded or self._loaded[0] != tuning:
                self._loaded = tuning, self._load(tuning)
            self._engine.handle(UseRecogniser(self._loaded[1]))
            if self._engine.source and self._setup.endpoint_timeout:
                self._engine.source.endpoint_timeout = self._setup.endpoint_timeout

    def _load(self, tuning: Tuning) -> Recogniser:
        learnt, voice = folders.latest(self._paths), self._session.voices.get(tuning.voice or 0)
        words = learnt if learnt and learnt.folder.name == tuning.words else None
        household = self._setup.household or tuning.household.parsed
        if not (tuning.second_opinion or self._setup.household or self._setup.models):
            household = without_second_opinion(household)
        try:
            recogniser = load_for(self._setup, self._paths, household, voice, words)
            recogniser.leave_out(neural=tuning.neural_left_out and not self._setup.models).load()
        except HearthError as error:
            raise HearthError(f"{self._session.source}: {error}") from error
        return recogniser

    def _resume(self, lead: Lead, frame: int, recogniser: Recogniser) -> None:
        """A listener as the home's was when this conversation began."""
        if not lead.listener:
            return
        listener = self._engine.source = Listener(recogniser, self._engine)
        listener.restore(lead.listener)
        listener.endpoint_timeout, buffer = self._setup.endpoint_timeout or listener.endpoint_timeout, listener.buffer
        for ago, voiced, level in zip(range(len(lead.voiced), 0, -1), lead.voiced, lead.levels, strict=False):
            kept = self._session.sound(frame - ago, frame - ago + 1) if ago <= lead.frames else None
            buffer.recent.append(Frame(buffer.end - ago, _SILENCE if kept is None else kept, voiced == "1", level))
        buffer.last_voiced = max((kept.number for kept in buffer.recent if kept.voiced), default=None)

    def _clock(self) -> datetime:
        """The readings come as they did in the home, each after what others had written by then."""
        write_tables(self._store, self._outcome.written.get(str(self._readings), {}))
        if self._readings < len(self._outcome.clock):
            self._now = self._outcome.clock[self._readings]
        self._readings += 1
        return self._now

    def _emit(self, event: Event) -> None:
        if isinstance(event, Said) and self._outcome.speaks:
            self._engine.handle(WillSpeak())
        if event.logged:
            self._events.append(event.as_line(self._now.astimezone(self._engine.household.person.zone)))

    def _on_heard(self, heard: Wake | HeardTurn) -> None:
        if self._again and self._log:
            self._log.note(self._engine, heard, len(self._events))
