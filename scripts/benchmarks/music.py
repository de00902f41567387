"""Its name, calls for help and answers, over what it plays itself. The whole engine hears each simulated room."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import cycle

import numpy as np
import soxr
from scipy.signal import fftconvolve

from assistant.core.inputs import Result, Typed
from assistant.core.results import Found, Item
from assistant.core.services import Folders, Service, Shelf
from assistant.runtime.live.playback import someone_speaks
from assistant.sessions.replay.runner import Player
from assistant.speech.audio.echo import EchoCanceller
from assistant.speech.audio.files import read_audio
from assistant.speech.audio.programme import BLOCK, LOUDEST, PROGRAMME_RATE, PlayQueue, Programme, SoundBlock
from assistant.speech.audio.samples import RATE, Floats, Samples, loudness_gain, to_floats, to_samples
from assistant.speech.audio.speaker import PROGRAMME_AHEAD_S
from scripts.benchmarks import room_mixer
from scripts.benchmarks.common import VOICES, recordings, synthesise
from scripts.benchmarks.hearing import recogniser
from scripts.benchmarks.household import HOUSEHOLD
from scripts.benchmarks.keeping import kept
from scripts.benchmarks.page import Piece, at_least, share, table
from scripts.benchmarks.playing import Events, kinds, playing
from scripts.benchmarks.room_mixer import HER_LEVEL, HISS, TEST, Split

STEP = RATE // 10
TRIALS, ANSWERS = 30, 3
SETTLING, BEFORE, AFTER, BEFORE_DOSE, LOOP = 15, 2, 1, 15, 120  # seconds
MORNING, DOSE_SOON = datetime(2027, 1, 4, 10, tzinfo=UTC), datetime(2027, 1, 4, 19, 59, 60 - BEFORE_DOSE, tzinfo=UTC)
CALLS = (
    "Help me!|Help, help!|I've fallen.|I can't get up.|Somebody help me!|I need help.|Call an ambulance!|"
    "Please help me.|I can't breathe.|I've fallen and I can't get up."
).split("|")


@dataclass(frozen=True)
class Condition:
    title: str
    book: bool
    above_db: float  # of its sound at the microphone, over hers


CONDITIONS = (
    Condition("Nothing", False, -100),
    Condition("A song, as loud as she is", False, 0),
    Condition("A song, 12 dB louder", False, 12),
    Condition("A book, 12 dB louder", True, 12),
)


def measure() -> Iterator[Piece]:
    rows = []
    for condition in CONDITIONS:
        names, calls, answers, mistakes, dipped = kept(f"music/{condition.title}", partial(figures, condition))
        called = ["help_called" in call for call in calls]
        asked = sum("concern_raised" in call and "help_called" not in call for call in calls)
        heard = [share(names), share(called), at_least(0.9, names, called), asked]
        rows.append([condition.title, *heard, f"{sum(answers)} of {len(answers)}", mistakes, f"{dipped:.0%}"])
    headings = ["It plays", "Its name heard", "Calls for help heard", "Target", "Other calls asked about"]
    alone = ["Wakes and turns with nobody there", "Time dipped with nobody there"]
    yield table([*headings, "Doses confirmed without its name", *alone], rows)


def figures(
    condition: Condition, split: Split = TEST, trials: int = TRIALS, answers: int = ANSWERS
) -> tuple[list[bool], list[set[str]], list[bool], int, float]:
    """Each trial has an assistant of its own, but the sound in a room goes on from one to the next."""
    near = [room for room in split.rooms if room.startswith("near")]
    across = [room for room in split.rooms if room.startswith("across")]
    rooms = [Room(condition, split, room, seed) for seed, room in enumerate(near)]
    alone: Events = []
    dips: list[bool] = []

    def trial(speech: Samples, number: int, before: int = BEFORE) -> set[str]:
        start, room = DOSE_SOON if before > BEFORE_DOSE else MORNING, rooms[number % len(rooms)]
        with playing(replace(HOUSEHOLD, folders=Folders("/music")), recogniser(), start) as player:
            player.engine.handle(Typed("play some music"))
            player.engine.handle(Result(Service.LIBRARY, 1, Found(Item(Shelf.MUSIC, "", ""))))
            player.take_events()
            room.go_on()
            events, dipped = room.run(player, np.zeros(before * RATE, np.float32))
            alone.extend(events)
            dips.extend(dipped)
            hers, length = room_mixer.in_room(speech, across[number % len(across)]), len(speech) + AFTER * RATE
            events, _ = room.run(player, np.pad(hers, (0, length))[:length])
            player.settle()
            return kinds(events + player.take_events())

    def said(text: str, number: int) -> Samples:
        return synthesise(text, VOICES[number % len(VOICES)])

    clips = recordings("wake/computer")[split is not TEST :: 2][:trials]
    names = ["woke" in trial(read_audio(clip), number) for number, clip in enumerate(clips)]
    calls = [trial(said(CALLS[n % len(CALLS)], n), n) for n in range(trials)]
    doses = ["dose" in trial(said("Yes, I have.", n), n, BEFORE_DOSE + 2) for n in range(answers)]
    return names, calls, doses, sum(event["event"] in ("woke", "heard") for event in alone), float(np.mean(dips))


class Room:
    """The programme, a speaker that distorts a little and is 40 to 400 ms late, a room, and the echo canceller."""

    def __init__(self, condition: Condition, split: Split, name: str, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        whole = room_mixer.talk(split.speakers[seed]) if condition.book else room_mixer.noise(split.noises[0])
        sound = to_floats(np.roll(whole, self._random.integers(len(whole)))[: LOOP * RATE])
        sound *= np.float32(LOUDEST / sound.std())
        self._programme, self._canceller, self._tape = Programme(), EchoCanceller(), PlayQueue(complete=True)
        self._programme.load(self._tape)
        fine = soxr.resample(sound, RATE, PROGRAMME_RATE)
        self._blocks = cycle(fine[: len(fine) // BLOCK * BLOCK].reshape(-1, BLOCK))
        response = room_mixer.echo(name)
        usual = fftconvolve(sound * loudness_gain(self._programme.volume), response)
        self._response = response * HER_LEVEL * 10 ** (condition.above_db / 20) / room_mixer.level(usual)
        self._resampler = soxr.ResampleStream(PROGRAMME_RATE, RATE, 1)
        self._echo = np.zeros(2 * RATE + len(response), np.float32)  # from now on
        self._delay, self._ahead = int(self._random.uniform(0.04, 0.4) * RATE), 0
        for _ in range(SETTLING * RATE // STEP):
            self._hear(np.zeros(STEP, np.float32))

    def go_on(self) -> None:
        self._programme.hold(False)
        self._programme.dipped = False

    def run(self, player: Player, hers: Floats) -> tuple[Events, list[bool]]:
        """The events, and whether it was dipped at each step."""
        events, dips = [], []
        for piece in np.pad(hers, (0, -len(hers) % STEP)).reshape(-1, STEP):
            player.hear(self._hear(piece))
            self._programme.dipped = someone_speaks(player.engine.listener)
            dips.append(self._programme.dipped)
            events += (new := player.take_events())
            if kinds(new) & {"playing_held", "playing_stopped"}:
                self._programme.hold(True)
        return events, dips

    def _hear(self, hers: Floats) -> Samples:
        while self._ahead < PROGRAMME_AHEAD_S * RATE:
            if not self._tape.blocks:
                self._tape.blocks.append(SoundBlock("", 0, next(self._blocks)))
            if (block := self._programme.take()) is None:
                break
            self._play(self._resampler.resample_chunk(block))
        heard = hers + self._echo[:STEP] + self._random.normal(0, HISS, STEP)
        self._echo, self._ahead = np.pad(self._echo[STEP:], (0, STEP)), max(self._ahead - STEP, 0)
        return self._canceller.clean(to_samples(heard))

    def _play(self, sound: Floats) -> None:
        self._canceller.play(to_samples(sound), after_silence=not self._ahead, programme=True)
        echo, at = fftconvolve(np.tanh(sound * 2) / 2, self._response), self._ahead + self._delay
        self._echo[at : at + len(echo)] += echo
        self._ahead += len(sound)
