"""The speaker's pace and promptness, the echo canceller, and the microphone's cost: `... audio [speech|echo|idle]`."""

import json
import os
import sys
import time
from contextlib import contextmanager

import numpy as np
import psutil
import vosk

from assistant.audio.echo import EchoCanceller
from assistant.audio.files import read_audio
from assistant.audio.microphone import Microphone
from assistant.audio.samples import RATE
from assistant.audio.speaker import Speaker
from assistant.audio.speech import Voice
from assistant.paths import Paths
from scripts.benchmarks.common import DATA, VOICES, synthesise
from tests.audio.room import Room, cleaned, level
from tests.virtual_audio import VirtualAudio, wait_for

REPLIES = [
    "It's a quarter to nine in the morning.",
    "I've set a timer for twenty minutes.",
    "Have you taken your evening medicines?",
    "I'll remind you to water the plants tomorrow at six in the evening.",
    "I've added butter and tea to your shopping list.",
    "Your message has been sent to your daughter.",
    "You already took it at eight this morning. Did you take another?",
    "I have asked Tom to ring you.",
]
ROOMS = range(100, 106)


@contextmanager
def virtual_devices():
    audio = VirtualAudio()
    os.environ.update(audio.environment)
    try:
        audio.start()
        yield audio
    finally:
        audio.stop()


def speech():
    """The wait is from `say` until the sound reaches a recorder on the virtual speaker, the device being closed."""
    for name in VOICES:
        voice, firsts, seconds = Voice(Paths.find().speaking_voice(name)), [], 0
        started = time.process_time()
        for reply in REPLIES:
            begin, pieces = time.process_time(), voice.synthesise(reply)
            first = next(pieces)
            firsts.append(time.process_time() - begin)
            seconds += (len(first) + sum(map(len, pieces))) / voice.rate
        cpu = time.process_time() - started
        with virtual_devices() as audio:
            waits = [first_sound(audio, voice, reply) for reply in REPLIES]
        print(
            f"{name}: {len(' '.join(REPLIES).split()) / seconds * 60:.0f} words a minute,"
            f" first piece {np.median(firsts):.2f} s of CPU, first sound {np.median(waits):.2f} s,"
            f" CPU {cpu / seconds:.2f} s a second, load {psutil.getloadavg()[0]:.1f}"
        )


def first_sound(audio, voice, reply):
    speaker = Speaker("", voice, lambda text: None)
    speaker.start()
    with audio.recording() as room:
        time.sleep(1)
        begin = time.monotonic()
        speaker.say(reply, 0.7)
        wait_for(lambda: room.loud_seconds)
        wait = time.monotonic() - begin
    speaker.stop()
    return wait


def echo():
    vosk.SetLogLevel(-1)
    model = vosk.Model(str(Paths.find().vosk))

    def words(samples):
        recogniser = vosk.KaldiRecognizer(model, RATE)
        recogniser.AcceptWaveform(samples.tobytes())
        return json.loads(recogniser.FinalResult())["text"].split()

    clips = iter(sorted((DATA / "wake" / "computer").glob("*.flac")))
    for gain in (0.5, 2):
        removed, own, name = [], np.zeros(2, int), np.zeros(2, int)
        for seed in ROOMS:
            room, canceller = Room(seed, gain), EchoCanceller()
            for number, reply in enumerate(REPLIES):
                played = synthesise(reply, VOICES[seed % 2])[RATE // 4 :]
                talk = read_audio(next(clips)) if number % 2 else None
                if talk is None:
                    heard = room.hear(played)
                    left = cleaned(canceller, played, heard)
                    removed.append(level(heard) - level(left))
                    own += len(reply.split()), len(words(left))
                else:
                    talk = (talk * (10000 / np.abs(talk).max())).astype(np.int16)
                    heard = room.hear(played, talk)
                    name += ["computer" in words(sound) for sound in (heard, cleaned(canceller, played, heard))]
        print(
            f"Echo gain {gain}: removed {np.median(removed):.0f} dB (least {min(removed):.0f})"
            f" in {len(removed)} replies;"
            f" words recognised in what is left: {own[1]} of {own[0]};"
            f" 'computer' heard over a reply in {name[0]} clips, and in {name[1]} after cancelling"
        )


def idle(seconds=30):
    with virtual_devices() as audio:
        canceller = EchoCanceller()
        devices = Microphone("", len, bool, canceller), Speaker("", None, bool, canceller)
        for device in devices:
            device.start()
        audio.play(np.random.default_rng(0).normal(0, 20, RATE * (seconds + 5)).astype(np.int16), wait=False)
        time.sleep(3)
        children = [child for child in psutil.Process().children() if "port.py" in str(child.cmdline())]

        def cpu():
            return sum(sum(process.cpu_times()[:2]) for process in [psutil.Process(), *children])

        before = cpu()
        time.sleep(seconds)
        memory = [child.memory_full_info() for child in children]
        print(
            f"Listening to a quiet room: {(cpu() - before) / seconds:.2%} of a core; the two child processes hold"
            f" {sum(m.rss for m in memory) / 1e6:.0f} MB,"
            f" of which {sum(m.uss for m in memory) / 1e6:.0f} MB is their own"
        )
        for device in devices:
            device.stop()


if __name__ == "__main__":
    for part in sys.argv[1:] or ["speech", "echo", "idle"]:
        {"speech": speech, "echo": echo, "idle": idle}[part]()
