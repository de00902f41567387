"""The whole program in its window, on virtual devices: `python -m scripts.benchmarks.live`. Run it when idle."""

import os
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import psutil

from assistant.audio.files import read_audio
from assistant.audio.samples import RATE, Samples
from assistant.loading import load_recogniser
from assistant.store.database import open_store
from assistant.store.household import save_household
from scripts.benchmarks.audio import virtual_devices
from scripts.benchmarks.common import VOICES, synthesise
from scripts.benchmarks.hearing import HOUSEHOLD, PATHS, recordings
from tests.virtual_audio import VirtualAudio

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
SETTLE_SECONDS, REPLY_SECONDS, QUIET_SECONDS, TALK_CLIPS = 20, 8, 30, 10
LOUD = 200


def main() -> None:
    household = replace(HOUSEHOLD, medicines=())  # no dose may fall due meanwhile
    requests = [synthesise(f"Computer {request}", VOICES[1]) for request in REQUESTS]
    PATHS.store.unlink(missing_ok=True)
    with closing(open_store(PATHS.store)) as store:
        save_household(store, household)
    load_recogniser(PATHS, household)
    command = [sys.executable, "-m", "assistant", "--home", PATHS.home]
    with (
        virtual_devices() as audio,
        subprocess.Popen(command, env={"QT_QPA_PLATFORM": "offscreen"} | os.environ) as app,
    ):
        process = psutil.Process(app.pid)
        try:
            audio.echo()
            audio.play(hiss(SETTLE_SECONDS))
            print(f"quiet room: {cpu_share(process, audio, hiss(QUIET_SECONDS)):.1%} of a core")
            talk = np.concatenate([read_audio(file) for file in recordings("accents")[::20][:TALK_CLIPS]])
            print(f"unbroken talk: {cpu_share(process, audio, talk):.1%} of a core")
            delays, memory = [], []
            for request in requests:
                delays.append(delay(audio, request))
                memory.append(sum(p.memory_full_info().pss for p in family(process)) / 1e6)
            print(f"first sound: median {np.median(delays):.2f} s of {np.round(delays, 2)}")
            print(f"memory: at most {max(memory):.0f} MB in all; load {psutil.getloadavg()[0]:.1f}")
        finally:
            app.terminate()


def hiss(seconds: float) -> Samples:
    return np.random.default_rng(0).normal(0, 10, int(seconds * RATE)).astype(np.int16)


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


if __name__ == "__main__":
    main()
