"""Checks each thing that Hearth depends on, and says how to mend it."""

import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from assistant.audio import sounds
from assistant.audio.devices import NO_LIBRARY, DeviceError, PortProcess, input_names, output_names
from assistant.audio.microphone import recording
from assistant.audio.output import Output
from assistant.audio.samples import RATE, to_floats
from assistant.errors import HearthError
from assistant.outbox.checks import Finding, check_channels
from assistant.paths import Paths
from assistant.setup.models import Model, catalogue, wanted_models
from assistant.store.database import Store, open_store
from assistant.store.household import household_version, load_household
from assistant.store.settings import get_setting

LISTEN_S = 1.5
LEAST_FREE_BYTES = 500 * 10**6
CHOOSE = "or choose another on the caregiver's pages"


def examine(paths: Paths) -> Iterator[Finding]:
    """A fault in one part never keeps the others from being checked."""
    store = None
    try:
        store = _sound_store(paths)
        yield _check_store(paths, store)
    except HearthError as error:
        advice = "Put back a copy of that file; or move it away, and Hearth starts afresh."
        yield Finding("Store", False, f"{error}. {advice}")
    models = wanted_models(paths) if store else [model for model in catalogue() if model.required]
    yield from (_check_model(paths, model) for model in models)
    yield check_microphone((store and get_setting(store, "microphone")) or "")
    yield check_speaker((store and get_setting(store, "speaker")) or "")
    if store:
        with closing(store):
            yield from check_channels(store, datetime.now(UTC))


def _sound_store(paths: Paths) -> Store:
    try:
        store = open_store(paths.store)
        if (verdict := store.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise HearthError(f"{paths.store} is damaged ({verdict})")
        with store.atomic():  # fails if it cannot be written
            load_household(store)
    except (OSError, sqlite3.Error) as error:
        raise HearthError(f"{paths.store} cannot be used ({error})") from error
    return store


def _check_store(paths: Paths, store: Store) -> Finding:
    if (free := shutil.disk_usage(paths.home).free) < LEAST_FREE_BYTES:
        return Finding("Store", False, f"Only {free // 10**6} MB are free beside {paths.store}. Free some space.")
    household = load_household(store)
    now = datetime.now(household.person.zone)
    defaults = "" if household_version(store) else " No household is set up yet, so the defaults apply."
    return Finding("Store", True, f"{paths.store} is sound. It is {now:%H:%M} in {now.tzinfo}.{defaults}")


def _check_model(paths: Paths, model: Model) -> Finding:
    if model.required and model.is_present(paths) and not _loads(paths.vosk):
        return Finding(model.title, False, f"Vosk cannot load {paths.vosk}. Delete that folder, and run: hearth setup")
    if model.is_sound(paths):
        return Finding(model.title, True, f"{model.name} is in {paths.models}.")
    fault = "damaged in" if model.is_present(paths) else "missing from"
    return Finding(model.title, False, f"{model.name} is {fault} {paths.models}. Run: hearth setup")


def _loads(folder: Path) -> bool:
    """In a child process, since a damaged model can abort it."""
    command = [sys.executable, "-P", "-c", "import sys, vosk; vosk.Model(sys.argv[1])", str(folder)]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def check_microphone(name: str) -> Finding:
    subject = f"Microphone ({name or 'default'})"
    heard = np.zeros(0, np.float32)
    try:
        with closing(PortProcess()) as port:
            blocks = recording(port, name)
            while len(heard) < LISTEN_S * RATE:
                heard = np.concatenate([heard, to_floats(next(blocks))])
    except DeviceError as error:
        return Finding(subject, False, _lost(error, "input"))
    if heard.min() == heard.max():
        advice = "Check its mute switch, the system's input volume, and that this program may use the microphone."
        return Finding(subject, False, f"It sends only silence. Speak while this check runs. {advice}")
    if np.mean(np.abs(heard) > 0.99) > 0.02:
        return Finding(subject, False, "Its sound is clipped. Turn the system's input volume down.")
    return Finding(subject, True, f"It hears the room, at {-20 * np.log10(heard.std()):.0f} dB below full scale.")


def check_speaker(name: str) -> Finding:
    subject = f"Speaker ({name or 'default'})"
    try:
        with closing(Output(name, None)) as output:
            output.open()
            output.begin(RATE)
            output.write(to_floats(sounds.chime() // 2), last=True)
            while output.waiting():
                time.sleep(0.05)
            time.sleep(output.delay)
            if output.is_stand_in:
                return Finding(subject, False, f"It is not plugged in, so the default one plays. Plug it in, {CHOOSE}.")
    except DeviceError as error:
        return Finding(subject, False, _lost(error, "output"))
    return Finding(subject, True, "It played a chime. If you heard none, check its power and the system's volume.")


def _lost(error: DeviceError, kind: str) -> str:
    if str(error) == NO_LIBRARY:
        return NO_LIBRARY
    try:
        names = input_names() if kind == "input" else output_names()
    except DeviceError:
        names = []
    others = f", {CHOOSE}: {'; '.join(names)}" if names else ""
    return f"It cannot be opened: {error}. Plug it in and close any program that holds it{others}."
