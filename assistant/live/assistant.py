"""The running assistant, as other threads see it."""

import logging
import sqlite3
import time
import traceback
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread

from assistant.audio.samples import Samples
from assistant.errors import HearthError
from assistant.events.base import Emit, Event
from assistant.events.system import Trouble
from assistant.live.session import Session
from assistant.paths import Paths
from assistant.store.database import open_store
from assistant.text.phrasebook import Phrasebook
from assistant.turn import Button

TICK_SECONDS = 0.25
_CALM_SECONDS = 60  # without a fault, after which the notice of one goes
Job = Callable[[Session], None]
phrases = Phrasebook(__file__)


class LiveAssistant:
    """Every input goes through one queue to the engine's thread, where subscribers are called too."""

    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self._subscribers: list[Emit] = []
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="engine", daemon=True)
        self._fault_at: float | None = None

    def subscribe(self, callback: Emit) -> None:
        self._subscribers.append(callback)

    def start(self) -> None:
        """It needs no models yet: it takes them up when they arrive."""
        open_store(self._paths.store).close()  # so that a damaged store is the caller's to report
        # SQLite's lock works on every system, and goes with the process however that ends.
        self._only_copy = sqlite3.connect(self._paths.home / "running.lock", timeout=0, check_same_thread=False)
        try:
            self._only_copy.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise HearthError(
                f"{self._paths.home}: Hearth is already running. A second copy would say and send everything twice."
            ) from error
        self._thread.start()

    def stop(self) -> None:
        if self._thread.is_alive():
            self._jobs.put(None)
            self._thread.join()
            self._only_copy.close()

    def wait(self) -> None:
        self._thread.join()

    def press(self, button: Button) -> None:
        self._jobs.put(lambda session: session.engine.press(button))

    def type(self, text: str) -> None:
        self._jobs.put(lambda session: session.engine.type(text))

    def edit_draft(self, text: str) -> None:
        self._jobs.put(lambda session: session.engine.edit_draft(text))

    def say(self, text: str, volume: float | None = None) -> None:
        self._jobs.put(lambda session: session.devices.say(text, volume))

    def record(self, on_audio: Callable[[Samples], None] | None) -> None:
        """While this is set it gets the microphone's audio, and the assistant hears only calls for help."""
        self._jobs.put(partial(Session.record, on_audio=on_audio))

    def learn_now(self) -> None:
        self._jobs.put(Session.learn_now)

    def _emit(self, event: Event) -> None:
        for subscriber in self._subscribers:
            subscriber(event)

    def _run(self) -> None:
        session = Session(self._paths, self._jobs.put, self._emit)
        self._do(Session.start, session)
        next_tick = 0.0
        while True:
            try:
                job = self._jobs.get(timeout=max(next_tick - time.monotonic(), 0))
            except Empty:
                pass
            else:
                if job is None:
                    break
                self._do(job, session)
            if time.monotonic() >= next_tick:
                self._do(Session.tick, session)
                next_tick = time.monotonic() + TICK_SECONDS
        session.stop()

    def _do(self, job: Job, session: Session) -> None:
        """A fault must not end the thread that calls for help. The dialogue starts again from the store."""
        try:
            job(session)
        except Exception as error:
            # The error's own text is left out, since it may quote her words.
            logging.error("%s in\n%s", error.__class__.__name__, "".join(traceback.format_tb(error.__traceback__)))
            first, self._fault_at = self._fault_at is None, time.monotonic()
            if first:
                self._emit(Trouble("engine", phrases("fault")))
                self._do(Session.recover, session)
        else:
            if self._fault_at is not None and time.monotonic() > self._fault_at + _CALM_SECONDS:
                self._fault_at = None
                self._emit(Trouble("engine", ""))
