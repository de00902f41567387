"""Plays a scenario's steps to the engine, on a simulated clock and a throwaway copy of the store."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio.activity import REMEMBERED_SECONDS
from assistant.audio.files import read_audio
from assistant.audio.samples import RATE, Samples
from assistant.care.upkeep import drop_what_is_pending
from assistant.engine import Engine
from assistant.errors import HearthError
from assistant.events.base import Event
from assistant.household import Household
from assistant.learning.words import folders
from assistant.loading import load_recogniser
from assistant.paths import Paths
from assistant.recognition.recogniser import Recogniser
from assistant.replay.scenario import Hear, PowerCut, Press, Say, Scenario, Step, Until, Wait, read_scenario
from assistant.store.database import Store, open_store
from assistant.store.household import load_household, save_household

BLOCK = RATE // 10  # samples; the microphone gives about as many at a time
_LEAST_STEP = timedelta(seconds=0.25)


def replay(path: Path, paths: Paths) -> Iterator[dict[str, Any]]:
    """The events of a scenario or of an audio file. After the last, it raises if an `expect` or `never` failed."""
    scenario = read_scenario(path) if path.suffix.lower() in (".yaml", ".yml") else None
    for file in [step.action.file for step in scenario.steps if isinstance(step.action, Hear)] if scenario else [path]:
        read_audio(file)  # a broken file is refused before anything is played
    failures = []
    with tempfile.TemporaryDirectory() as folder, closing(open_store(Path(folder, "replay.db"))) as store:
        store.execute("PRAGMA synchronous = OFF")
        if scenario:
            save_household(store, scenario.household)
        else:
            if paths.store.exists():
                with closing(open_store(paths.store)) as real:
                    real.conn.backup(store.conn)
                with store.atomic():
                    drop_what_is_pending(store)
            scenario = Scenario(load_household(store), datetime.now(UTC), (Step(1, Hear(path)),))
        player = Player(paths, store, scenario.household, scenario.start)
        unchecked = []
        for step, following in zip(scenario.steps, [*scenario.steps[1:], None], strict=True):
            player.play(step, silence_follows=bool(following and isinstance(following.action, Wait | Until)))
            for event in player.take_events():
                unchecked.append({"event": event["event"], "step": step.number} | event)
                yield unchecked[-1]
            if step.checks:
                failures += step.failures(unchecked)
                unchecked = []
    if failures:
        raise HearthError("\n".join(f"{path}: {failure}" for failure in failures))


class Player:
    """An engine whose clock and microphone are in the caller's hands. Speaking takes it no time."""

    def __init__(
        self, paths: Paths, store: Store, household: Household, start: datetime, recogniser: Recogniser | None = None
    ) -> None:
        self.now = self._ticked = start
        self._paths, self._store, self._household, self._recogniser = paths, store, household, recogniser
        self._events: list[dict[str, Any]] = []
        self.engine = self._start()

    def take_events(self) -> list[dict[str, Any]]:
        events, self._events = self._events, []
        return events

    def play(self, step: Step, silence_follows: bool = False) -> None:
        match step.action:
            case Say(words):
                self.engine.type(words)
            case Press(button):
                self.engine.press(button)
            case Hear(file):
                self.hear(read_audio(file))
                if step.checks or not silence_follows:
                    self.settle()
            case Wait(length):
                self.wait_until(self.now + length)
            case Until(moment):
                self.wait_until(moment)
            case PowerCut(length):
                self.now += length
                self.engine = self._start()

    def hear(self, samples: Samples) -> None:
        if not self.engine.listener:
            folders.current(self._paths)  # learns any new text
            self._recogniser = self._recogniser or load_recogniser(self._paths, self._household)
            self.engine.use(self._recogniser)
        for begin in range(0, len(samples), BLOCK):
            block = samples[begin : begin + BLOCK]
            self.now += timedelta(seconds=len(block) / RATE)
            self.engine.hear(block)
            if self.now >= self._ticked + _LEAST_STEP:
                self._tick()

    def settle(self) -> None:
        """Silence, until what was heard has been dealt with."""
        while self.engine.listener and not self.engine.listener.at_rest:
            self.hear(np.zeros(BLOCK, np.int16))

    def wait_until(self, moment: datetime) -> None:
        if self.engine.listener:  # it must hear the silence for as long as it remembers sounds
            seconds = min((moment - self.now).total_seconds(), REMEMBERED_SECONDS)
            self.hear(np.zeros(max(int(seconds * RATE), 0), np.int16))
        self._tick()
        while self.now < moment:
            due = self.engine.next_due() or moment
            self.now = min(moment, max(due, self.now + _LEAST_STEP))
            self._tick()

    def _tick(self) -> None:
        self._ticked = self.now
        self.engine.tick()

    def _start(self) -> Engine:
        engine = Engine(self._paths, self._store, self._household, lambda: self.now, self._note)
        engine.start()
        return engine

    def _note(self, event: Event) -> None:
        if event.logged:
            at = self.now.astimezone(self._household.person.zone).isoformat(timespec="milliseconds")
            self._events.append(event.as_json() | {"at": at})
