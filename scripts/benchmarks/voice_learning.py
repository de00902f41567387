"""The ways of learning a voice that the voice benchmark compares. Each result is kept for the next run."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np
import psutil

from assistant.audio.samples import RATE
from assistant.household import Household
from assistant.learning.speech_list import Line, read_speech_list
from assistant.loading import load_recogniser
from assistant.paths import Paths
from assistant.store import voice
from assistant.store.database import open_store
from assistant.voice.examples import Example
from assistant.voice.grades import Estimator, Grade
from assistant.voice.model import AcousticModel
from assistant.voice.transform import Transform
from scripts import train_start
from scripts.benchmarks import textbook
from scripts.benchmarks.common import CACHE, DATA

KEPT = CACHE / "voice"
PATHS = Paths(KEPT / "home", Paths.find().models)
INSTALMENTS = 6


@dataclass(frozen=True)
class Speaker:
    folder: Path

    def __str__(self) -> str:
        return f"{self.folder.parent.name}-{self.folder.name}"

    @property
    def sentences(self) -> Path | None:
        return next(self.folder.parent.glob("sentences.yaml"), None)

    def lines(self, part: str) -> list[Line]:
        return _lines(self.folder / f"{part}.tsv")


def speakers(data: str) -> list[Speaker]:
    return [Speaker(path.parent) for path in sorted((DATA / data).glob("*/learn.tsv"))]


@cache
def model() -> AcousticModel:
    return AcousticModel(PATHS.vosk)


@cache
def examples(speaker: Speaker) -> list[Example]:
    return train_start.read_examples(model(), speaker.folder / "learn.tsv")


def learnt(row: str, speaker: Speaker) -> tuple[bytes, dict]:
    """The row's transform for a speaker, and notes on how it came about."""
    path = KEPT / row / f"{speaker}.json"
    if not path.exists():
        ROWS[row](speaker)
    return path.with_suffix(".npz").read_bytes(), json.loads(path.read_text())


def _keep(row: str, speaker: Speaker, transform: bytes | None, **notes: object) -> None:
    path = KEPT / row / f"{speaker}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".npz").write_bytes(transform or b"")
    path.write_text(json.dumps(notes))


@cache
def _lines(path: Path) -> list[Line]:
    return read_speech_list(path)


class Home:
    """A person's data folder, worked on through the `hearth` command."""

    def __init__(self, folder: Path, speaker: Speaker) -> None:
        self.paths, self._speaker = Paths(folder, PATHS.models), speaker
        self._cpu = self._memory = self._speech = 0.0

    def hearth(self, *arguments: object) -> None:
        command = [sys.executable, "-m", "assistant", "--home", self.paths.home, "voice", *arguments]
        before = psutil.Process().cpu_times()
        child = subprocess.Popen(list(map(str, command)), stdout=sys.stderr)
        watched = psutil.Process(child.pid)
        while child.poll() is None:
            time.sleep(0.05)
            self._memory = max(self._memory, watched.memory_info().rss / 1e6)
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, child.args)
        after = psutil.Process().cpu_times()
        self._cpu += after.children_user + after.children_system - before.children_user - before.children_system

    def learn(self, lines: list[Line], labelled: bool = True) -> None:
        self._speech += sum(len(line.samples()) for line in lines) / RATE
        if labelled:
            path = self.paths.home / "list.tsv"
            path.write_text("".join(f"{line.audio}\t{line.text}\n" for line in lines), encoding="utf-8")
            self.hearth("learn", path)
        else:
            sentences = ["--sentences", self._speaker.sentences] if self._speaker.sentences else []
            self.hearth("learn", "--unlabelled", *sentences, *(line.audio for line in lines))

    def keep(self, row: str) -> None:
        with closing(open_store(self.paths.store)) as store:
            in_use, attempts = voice.version_in_use(store), [asdict(v.attempt) for v in voice.versions(store)]
            transform = voice.stored_transform(store, in_use.id) if in_use else None
        _keep(row, self._speaker, transform, cpu=self._cpu, memory=self._memory, speech=self._speech, attempts=attempts)


@contextmanager
def fresh_home(speaker: Speaker) -> Iterator[Home]:
    """The decoding graphs are there already, as they are in a home that has run once."""
    for sentences in {None, speaker.sentences}:
        load_recogniser(PATHS, Household(), sentences)
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder), speaker)
        home.paths.graphs.symlink_to(PATHS.graphs)
        yield home


def _command(row: str, share: float = 1, labelled: bool = True) -> Callable[[Speaker], None]:
    def learn(speaker: Speaker) -> None:
        lines = speaker.lines("learn")
        with fresh_home(speaker) as home:
            home.learn(lines[: round(share * len(lines))], labelled)
            home.keep(row)

    return learn


def _instalments(speaker: Speaker) -> None:
    lines = speaker.lines("learn")
    with fresh_home(speaker) as home:
        for part in range(INSTALMENTS):
            home.learn(lines[part * len(lines) // INSTALMENTS : (part + 1) * len(lines) // INSTALMENTS])
            home.keep(f"instalment-{part + 1}")


def _grades(speaker: Speaker) -> None:
    """Each grade is forced, on all the speech and with no veto."""
    estimator = Estimator(model(), examples(speaker), [], [])
    transform = Transform.identity(model())
    for grade in list(Grade)[:-1]:
        transform = estimator.fit(transform, grade, 1)
        _keep(grade.name.lower(), speaker, estimator.refit(transform, grade).to_bytes())


def _others(speaker: Speaker) -> tuple[int, list[Speaker]]:
    """The speakers fall into two halves, and each half's shared models are trained on the other."""
    everyone = speakers(speaker.folder.parent.name)
    half = 1 - everyone.index(speaker) % 2
    return half, everyone[half::2]


def _shared(speaker: Speaker) -> None:
    half, others = _others(speaker)
    start = KEPT / f"start-{half}.npz"
    if not start.exists():
        start.write_bytes(train_start.train(model(), [examples(other) for other in others]).to_bytes())
    _keep("shared", speaker, start.read_bytes())


def _shared_then_learnt(speaker: Speaker) -> None:
    with fresh_home(speaker) as home:
        (start := home.paths.home / "start.npz").write_bytes(learnt("shared", speaker)[0])
        home.hearth("start", start)
        home.learn(speaker.lines("learn"))
        home.keep("shared-learnt")


@cache
def _mixture(others: tuple[Speaker, ...]) -> textbook.Mixture:
    return textbook.train_mixture(np.concatenate([_frames(other) for other in others]))


def _frames(speaker: Speaker) -> np.ndarray:
    return np.concatenate([example.features for example in examples(speaker)], dtype=float)


def _textbook(speaker: Speaker) -> None:
    matrix, offset = textbook.estimate(_mixture(tuple(_others(speaker)[1])), _frames(speaker))
    _keep("textbook", speaker, textbook.as_transform(model(), matrix, offset).to_bytes())


ROWS: dict[str, Callable[[Speaker], None]] = {
    "stock": lambda speaker: _keep("stock", speaker, None),
    "learnt": _command("learnt"),
    "third": _command("third", share=1 / 3),
    "two-thirds": _command("two-thirds", share=2 / 3),
    "unlabelled": _command("unlabelled", labelled=False),
    **{f"instalment-{part + 1}": _instalments for part in range(INSTALMENTS)},
    **{grade.name.lower(): _grades for grade in list(Grade)[:-1]},
    "shared": _shared,
    "shared-learnt": _shared_then_learnt,
    "textbook": _textbook,
}
