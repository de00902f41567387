"""Knows which models Hearth needs, and puts them in place whole or not at all."""

import os
import shutil
import tempfile
import time
import tomllib
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from assistant.core.checksums import is_whole, seal
from assistant.core.computer import installation
from assistant.core.errors import HearthError
from assistant.core.files.writing import move
from assistant.core.household import Assistant
from assistant.core.paths import ROOT, Paths
from assistant.runtime.setup import vosk
from assistant.runtime.setup.download import checksum, download
from assistant.speech.asr import whisper
from assistant.store.database import open_store
from assistant.store.household import load_household

CATALOGUE = ROOT / "models" / "catalogue.toml"
Progress = Callable[[str, int, int], None]  # the model's title, bytes done, bytes in all
WITHOUT = {
    "voice": "Hearth will show its replies but not speak them.",
    "encoder": "Hearth will understand only its set phrases.",
    "second_opinion": "Hearth will hear free words less well, and learn her voice only from known words.",
}


@dataclass(frozen=True)
class File:
    path: str
    sources: list[str]
    bytes: int
    sha256: str

    @property
    def urls(self) -> list[str]:
        hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
        return [source.replace("{hub}", hub) for source in self.sources]


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    kind: str  # recogniser, voice, encoder, second_opinion or extra
    files: list[File]

    @property
    def required(self) -> bool:
        return self.kind == "recogniser"

    @property
    def converted(self) -> bool:
        """Its files are turned into others as it is put in place."""
        return self.kind == "second_opinion"

    def is_present(self, paths: Paths) -> bool:
        if self.converted:
            return whisper.is_installed(paths.whisper)
        if self.required:
            return not vosk.lacking(paths.vosk)
        return all((paths.models / file.path).is_file() for file in self.files)

    def is_sound(self, paths: Paths) -> bool:
        """Present, and with the right checksums. It reads every file."""
        if not self.is_present(paths):
            return False
        if self.required:
            return vosk.is_sound(paths.vosk)
        if self.converted:
            return is_whole(paths.whisper)
        try:
            return all(checksum(paths.models / file.path) == file.sha256 for file in self.files)
        except OSError:
            return False


def catalogue() -> list[Model]:
    entries = tomllib.loads(CATALOGUE.read_text(encoding="utf-8"))["model"]
    return [Model(**entry | {"files": [File(**file) for file in entry["files"]]}) for entry in entries]


def voices() -> list[Model]:
    return [model for model in catalogue() if model.kind == "voice"]


def wanted_models(paths: Paths) -> list[Model]:
    """The recogniser, the household's voice, the sentence encoder and, unless it is switched off, Whisper."""
    assistant = Assistant()
    if paths.store.exists():
        with open_store(paths.store, wait_seconds=2) as store:  # the start waits for this
            assistant = load_household(store).assistant
    kinds = ["recogniser", "encoder", *["second_opinion"] * assistant.second_opinion]
    return [model for model in catalogue() if model.kind in kinds or model.name == assistant.voice]


def missing_models(paths: Paths) -> list[Model]:
    """Whisper comes along with any other download, but a start never waits for it alone."""
    return [model for model in wanted_models(paths) if not model.is_present(paths) and not model.converted]


def lacks_second_opinion(paths: Paths) -> bool:
    return any(model.converted and not model.is_present(paths) for model in wanted_models(paths))


def unsound_models(paths: Paths) -> list[Model]:
    """The missing and the damaged. It takes about a second."""
    expected = [model for model in wanted_models(paths) if model.is_present(paths) or not model.converted]
    return [model for model in expected if not model.is_sound(paths)]


def fetch_models(paths: Paths, source: Path | None, progress: Progress) -> list[str]:
    """Gets what is missing or damaged, the Vosk model from `source` if that is given.

    Returns a note on each model that could not be had and that Hearth can run without.
    """
    if source:
        install_vosk(paths, source)
    notes = []
    for model in wanted_models(paths):
        try:
            fetch_model(paths, model.name, progress)
        except HearthError as error:
            if model.required:
                raise
            notes.append(f"{error}\n{WITHOUT[model.kind]}")
    return notes


def fetch_model(paths: Paths, name: str, progress: Progress) -> None:
    """One model of the catalogue, unless it is there and sound. A copy in the installer spares the download."""
    model = next(model for model in catalogue() if model.name == name)
    if model.is_sound(paths):
        return
    if model.is_sound(packed := Paths(paths.home, installation.PACKED_MODELS)):
        _copy_model(model, packed, paths)
        return
    total, done = sum(file.bytes for file in model.files), 0

    def report(count: int) -> None:
        progress(model.title, done + count, total)

    with _staging(paths) as staging:
        parts = [staging / str(index) for index in range(len(model.files))]
        for file, part in zip(model.files, parts, strict=True):
            try:
                download(file.urls, part, file.sha256, file.bytes, report)
            except HearthError as error:
                ways_out = _ways_out(paths, model)
                raise HearthError(f"{model.title} could not be downloaded: {error}.\n{ways_out}") from error
            done += file.bytes
        report(0)
        if model.required:
            install_vosk(paths, parts[0])
            return
        if model.converted:
            _install_whisper(paths, parts, staging)
            return
        for file, part in zip(model.files, parts, strict=True):
            (paths.models / file.path).parent.mkdir(exist_ok=True)
            move(part, paths.models / file.path)


def _copy_model(model: Model, packed: Paths, paths: Paths) -> None:
    with _staging(paths) as staging:
        if model.required or model.converted:
            folder = paths.vosk if model.required else paths.whisper
            shutil.copytree(packed.models / folder.name, staging / "new")
            _put_in_place(staging, folder)
            return
        for file in model.files:
            (paths.models / file.path).parent.mkdir(exist_ok=True)
            move(shutil.copyfile(packed.models / file.path, staging / "part"), paths.models / file.path)


def install_vosk(paths: Paths, source: Path) -> None:
    """From a zip or a folder, in place of any model that is there."""
    if not source.exists():
        raise HearthError(f"{source}: there is no such file or folder")
    with _staging(paths) as staging:
        vosk.unpack(source, staging / "new")
        _put_in_place(staging, paths.vosk)


def _install_whisper(paths: Paths, files: list[Path], staging: Path) -> None:
    from assistant.speech.asr.whisper.conversion import convert  # the onnx package is slow to load

    tokenizer, weights = files
    (new := staging / "new").mkdir()
    move(tokenizer, new / whisper.TOKENIZER)
    convert(weights, new)
    seal(new)
    _put_in_place(staging, paths.whisper)


def _put_in_place(staging: Path, folder: Path) -> None:
    if os.path.lexists(folder):
        move(folder, staging / "old")
    move(staging / "new", folder)


def _ways_out(paths: Paths, model: Model) -> str:
    retry = "Check the internet connection, then start Hearth again or run: hearth setup"
    if model.converted:
        return retry
    if not model.required:
        by_hand = (f"\n  {file.urls[0]} as {paths.models / file.path}" for file in model.files)
        return f"{retry}\nOr save these files yourself:{''.join(by_hand)}"
    return (
        f"You can:\n- {retry}\n"
        f"- Download the model on any computer, from {' or '.join(model.files[0].urls)}\n"
        "  Bring the zip here, and run: hearth setup --from THE-ZIP\n"
        "- Use an English Vosk model that you already have: hearth setup --from ITS-FOLDER\n"
        "- Behind a proxy, set HTTPS_PROXY. For a mirror of the hub, set HF_ENDPOINT."
    )


@contextmanager
def _staging(paths: Paths) -> Generator[Path, None, None]:
    """A scratch folder on the models' own disk, so that the last step is a rename."""
    try:
        paths.models.mkdir(parents=True, exist_ok=True)
        for old in paths.models.glob(".unfinished-*"):
            if old.stat().st_mtime < time.time() - 24 * 3600:  # left by a power cut, not by a download under way
                shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=paths.models) as folder:
            yield Path(folder)
    except OSError as error:
        raise HearthError(f"{error.filename or paths.models}: {error.strerror or error}") from error
