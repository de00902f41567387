"""The whole program in its window, on virtual devices and in real time. It needs an idle computer."""

import bisect
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

import numpy as np
import psutil

from assistant.adaptation.loading import load_recogniser
from assistant.core.paths import ROOT, Paths
from assistant.runtime.speed.report import check_speed
from assistant.speech.audio.files import read_audio
from assistant.speech.audio.samples import RATE, Samples
from assistant.store.database import open_store
from assistant.store.household import save_household
from scripts.benchmarks.audio import virtual_devices
from scripts.benchmarks.common import VOICES, hiss, recordings, synthesise
from scripts.benchmarks.household import HOUSEHOLD
from scripts.benchmarks.keeping import CACHE
from scripts.benchmarks.page import Piece, table, target
from tests.virtual_audio import VirtualAudio

PATHS = Paths(CACHE / "live" / "home", Paths.find().models)
REQUESTS = [
    "what time is it?",
    "what's the date today?",
    "set a timer for twenty minutes.",
    "what's on my shopping list?",
    "cancel the timer.",
    "remind me to water the garden tomorrow at six.",
    "add butter to the shopping list.",
    "remind me on Friday at ten to ring the doctor.",
    "what day is it tomorrow?",
]
SETTLE_SECONDS, REPLY_SECONDS, QUIET_SECONDS, TALK_CLIPS = 20, 7, 20, 4
START_DELAYS = [quarters / 4 for quarters in range(2, 33)]  # seconds
LOUD = 200


def measure() -> Iterator[Piece]:
    household = replace(HOUSEHOLD, medicines=())  # no dose may fall due meanwhile
    requests = [synthesise(f"Computer {request}", VOICES[1]) for request in REQUESTS]
    talk = np.concatenate([read_audio(file) for file in recordings("accents")[::20][:TALK_CLIPS]])
    PATHS.make_home()
    with closing(open_store(PATHS.store)) as store:
        save_household(store, household)
    load_recogniser(PATHS, household)
    list(check_speed(PATHS, household.assistant))  # or it would measure that in the middle, as it does once in a home
    with virtual_devices() as audio:
        audio.echo()
        with running() as app:
            audio.play(hiss(SETTLE_SECONDS))
            quiet, busy = cpu_share(app, audio, hiss(QUIET_SECONDS)), cpu_share(app, audio, talk)
            audio.play(hiss(2))
            delays, memory = [], 0.0
            for request in requests:
                delays.append(delay(audio, request))
                memory = max(memory, sum(process.memory_full_info().pss for process in family(app)) / 1e6)
        place = bisect.bisect_left(START_DELAYS, True, key=lambda seconds: is_answered(audio, requests[0], seconds))
    start, reply = [*START_DELAYS, np.inf][place], float(np.median(delays))
    rows = [
        ["From its start until a request may begin", f"{start:.2f} s", target("2 s", start <= 2)],
        [
            f"From a request's last word to the reply's first sound: median of {len(delays)}, and slowest",
            f"{reply:.2f} s, {max(delays):.2f} s",
            target("1 s", reply <= 1),
        ],
        ["CPU in a quiet room", f"{quiet:.1%} of a core", target("2%", quiet <= 0.02)],
        ["CPU in unbroken talk", f"{busy:.1%} of a core", ""],
        ["Memory of all its processes (PSS), in conversation", f"{memory:.0f} MB", target("750 MB", memory <= 750)],
    ]
    yield table(["Measure", "Result", "Target"], rows)


@contextmanager
def running() -> Iterator[psutil.Process]:
    command = [sys.executable, "-m", "assistant", "--home", PATHS.home]
    with subprocess.Popen(command, env={"QT_QPA_PLATFORM": "offscreen"} | os.environ, cwd=ROOT) as app:
        try:
            yield psutil.Process(app.pid)
        finally:
            app.terminate()


def is_answered(audio: VirtualAudio, request: Samples, seconds: float) -> bool:
    """Whether it speaks, when the request's first word comes so long after the start. A chime is too short to count."""
    words = request[np.argmax(np.abs(request) > LOUD) :]
    with audio.recording() as room, running():
        audio.play(np.concatenate([hiss(seconds), words, hiss(REPLY_SECONDS - 2)]))
        return bool(room.loud_seconds > 0.8)


def family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def cpu_share(process: psutil.Process, audio: VirtualAudio, samples: Samples) -> float:
    def cpu() -> float:
        return sum(sum(member.cpu_times()[:4]) for member in family(process))

    before, began = cpu(), time.monotonic()
    audio.play(samples)
    return (cpu() - before) / (time.monotonic() - began)


def delay(audio: VirtualAudio, request: Samples) -> float:
    """The microphone hears the speaker, so one recording has her last word and the reply's first sound."""
    with audio.recording("mic") as room:
        audio.play(np.concatenate([request, hiss(REPLY_SECONDS)]))
        heard = np.flatnonzero(np.abs(room.samples) > LOUD)
    end = heard[0] + np.ptp(np.flatnonzero(np.abs(request) > LOUD))
    reply = heard[heard > end + RATE // 10]
    return float(reply[0] - end) / RATE if len(reply) else np.inf
