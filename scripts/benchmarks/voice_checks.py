"""The voice benchmark's other measures: telling speakers apart, bad lists, and replies while it learns."""

import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import soundfile

from assistant.audio.files import read_audio
from assistant.audio.samples import RATE
from assistant.household import Household
from assistant.learning.child import Child
from assistant.learning.speech_list import Line
from assistant.loading import load_recogniser
from assistant.store import voice
from assistant.store.database import open_store
from assistant.store.voice import Recording, Source, Stage
from assistant.voice.speakers import LEAST_LIKENESS, likeness
from scripts.benchmarks.common import DATA
from scripts.benchmarks.voice_learning import examples, fresh_home, model, speakers
from scripts.benchmarks.voice_report import markdown
from scripts.train_start import read_examples

_SHORT_FRAMES = 150


def speakers_apart() -> str:
    """Each speaker's learning files are the lesson, and everybody's test files are heard in the home."""
    everyone = speakers("accents")
    lessons = {speaker: [example.speaker for example in examples(speaker)] for speaker in everyone}
    heard = [
        (speaker, example) for speaker in everyone for example in read_examples(model(), speaker.folder / "test.tsv")
    ]
    table = [["Speech", "Hers, left out", "Others', let in", "Equal error rate", "Trials: hers, others'"]]
    for title, end in (("A whole sentence", None), ("Its first 1.5 s", _SHORT_FRAMES)):
        own, others = [], []
        for who, example in heard:
            for speaker, lesson in lessons.items():
                (own if who == speaker else others).append(likeness(example.ivectors[:end][-1], lesson))

        def errors(threshold: float, own: list[float] = own, others: list[float] = others) -> list[float]:
            return [np.mean(np.less(own, threshold)), np.mean(np.greater_equal(others, threshold))]

        rates = [*errors(LEAST_LIKENESS), min(max(errors(threshold)) for threshold in own)]
        table.append([title, *(f"{rate:.1%}" for rate in rates), f"{len(own)}, {len(others)}"])
    return markdown(table)


def bad_lists() -> str:
    """Twelve recordings each. Every transcript is moved to the next recording, or the sound is kitchen noise."""
    noise, table = read_audio(DATA / "noise/kitchen.flac"), [["List", "Outcome"]]

    def outcome(home, lines: list[Line], labelled: bool = True) -> str:
        home.learn(lines, labelled)
        with closing(open_store(home.paths.store)) as store:
            return ", ".join(version.attempt.outcome for version in voice.versions(store)) or "no_speech"

    for speaker in [*speakers("accents"), *speakers("digits")]:
        lines = speaker.lines("learn")[:12]
        with fresh_home(speaker) as home:
            shuffled = [replace(line, text=lines[place - 1].text) for place, line in enumerate(lines)]
            table.append([f"{speaker}, shuffled", outcome(home, shuffled)])
    for speaker in (speakers("accents")[0], speakers("digits")[0]):
        for labelled in (True, False):
            with fresh_home(speaker) as home:
                lines = [replace(line, audio=home.paths.home / line.audio.name) for line in speaker.lines("learn")[:12]]
                for place, line in enumerate(lines):
                    soundfile.write(line.audio, noise[place * 9 * RATE :][: 4 * RATE], RATE)
                title = f"{speaker}, noise, {'labelled' if labelled else 'unlabelled'}"
                table.append([title, outcome(home, lines, labelled)])
    return markdown(table)


def delay() -> str:
    """The time to decode one request, with the learner paused and at work by turns."""
    speaker = speakers("digits")[0]
    request, waits = speaker.lines("test")[0].samples(), {True: [], False: []}
    with fresh_home(speaker) as home, closing(open_store(home.paths.store)) as store:
        now = datetime.now(UTC)
        voice.set_consent(store, True, now)
        for line in speaker.lines("learn"):
            samples = line.samples()
            recording = Recording(line.place, now, Source.LIST, Stage.NEW, len(samples) / RATE, 1, ((line.text, 1),))
            voice.keep_recording(store, recording, samples)
        recogniser = load_recogniser(home.paths, Household(), speaker.sentences)
        recogniser.understand(request)
        child = Child("assistant.learning.learner", home.paths)
        try:
            time.sleep(5)
            for paused in [True, False] * 15:
                child.pause(paused)
                time.sleep(0.3)
                started = time.perf_counter()
                recogniser.understand(request)
                waits[paused].append(time.perf_counter() - started)
        finally:
            child.stop()
    medians = [f"{1000 * np.median(waits[paused]):.0f} ms" for paused in (True, False)]
    return markdown([["Learner paused", "Learner at work"], medians])
