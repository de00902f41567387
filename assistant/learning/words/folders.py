"""Where learnt words are kept. A folder is named for the text that it was learnt from, and appears in one step."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from uuid import uuid4

from assistant.errors import HearthError
from assistant.kaldi.background import read_words
from assistant.kaldi.fst import OtherGraphError
from assistant.language.personal.learnt import LearntWords, Summary
from assistant.paths import ROOT, Paths
from assistant.store.database import open_store
from assistant.store.words import revision

_ABANDONED_SECONDS = 24 * 3600  # a learner may be paused for long


def latest(paths: Paths) -> LearntWords | None:
    """What was last learnt. Text may have been added since, but none of its text has been erased."""
    folder = min(_root(paths).glob("[!.]*"), default=None)
    return LearntWords(folder) if folder else None


def latest_summary(paths: Paths) -> Summary | None:
    try:
        return learnt.summary if (learnt := latest(paths)) else None
    except FileNotFoundError:  # it was replaced or erased this moment
        return None


def is_current(paths: Paths, text_revision: str) -> bool:
    return not text_revision or _folder_for(paths, text_revision).exists()


def obstacle(paths: Paths) -> str:
    """Why words cannot be learnt with this computer's speech model. Empty if they can."""
    if not paths.vosk.is_dir():
        return f"{paths.vosk}: there is no speech model here. Run `hearth setup`."
    try:
        read_words(paths.vosk / "graph/Gr.fst")
    except OtherGraphError:
        return f"{paths.vosk}: this speech model has another kind of word graph, so it cannot learn words."
    return ""


def current(paths: Paths) -> LearntWords | None:
    """What is learnt from all the text in the store, if there is any. If need be, it waits for a child to learn it."""
    if not paths.store.exists():
        return None
    with closing(open_store(paths.store)) as store:
        if not (text_revision := revision(store)):
            return None
    if not is_current(paths, text_revision) and not obstacle(paths):
        command: list[str | Path] = [sys.executable, "-m", "assistant.learning.words.job", paths.home, paths.models]
        child = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        if child.returncode:
            cause = child.stderr.strip().rpartition("\n")[2] or f"exit status {child.returncode}"
            raise HearthError(f"The words could not be learnt: {cause}")
    return latest(paths)


@contextmanager
def aside(paths: Paths) -> Iterator[LearntWords]:
    """An empty folder to learn into. Open it before reading the text, so that erasing takes it away too."""
    root = _root(paths)
    root.mkdir(exist_ok=True)
    for path in root.glob(".*"):
        if path.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
            shutil.rmtree(path, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=root) as folder:
        Path(folder, "new").mkdir()
        yield LearntWords(Path(folder, "new"))


def publish(paths: Paths, learnt: LearntWords, text_revision: str) -> None:
    """Puts a folder from `aside` in the place of whatever was learnt before."""
    folder = _folder_for(paths, text_revision)
    if not folder.exists():  # another process may have been quicker
        learnt.folder.rename(folder)
    for older in set(_root(paths).glob("[!.]*")) - {folder}:
        older.rename(learnt.folder.with_name(older.name))  # out of sight at once, and deleted with the rest


def discard(paths: Paths) -> None:
    """All that was learnt or is being learnt, with the graphs built from it."""
    for folder in list(_root(paths).glob("*")):
        shutil.rmtree(folder.rename(folder.with_name(f".{uuid4().hex}")))  # so that no learner can go on writing to it


def _root(paths: Paths) -> Path:
    return paths.home / "words"


def _folder_for(paths: Paths, text_revision: str) -> Path:
    sizes = [path.stat().st_size for path in paths.vosk.glob("graph/Gr.fst")]
    return _root(paths) / hashlib.sha256(f"{text_revision} {sizes} {_learner()}".encode()).hexdigest()[:16]


@cache
def _learner() -> str:
    """A new version of the learner learns afresh."""
    files = sorted(path for path in (ROOT / "assistant/language/personal").iterdir() if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
