"""Fetches missing and damaged models while the window goes on working."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressBar

from assistant.core.paths import Paths
from assistant.core.phrasebook import Phrasebook
from assistant.runtime.setup.models import Model, fetch_models, lacks_second_opinion, missing_models, unsound_models
from ui.background import in_background
from ui.choosers import choose_file, choose_folder
from ui.layouts import flow, stack
from ui.widgets import Label, Panel, PushButton

phrase = Phrasebook(__file__)

_MEGABYTE = 1_000_000


class Downloads(QObject):
    changed = Signal()
    mended = Signal()  # damaged models were fetched again
    progressed = Signal(str, int, int)  # a model's title, megabytes done, megabytes in all (0 if unknown)

    def __init__(self, paths: Paths) -> None:
        super().__init__()
        self._paths = paths
        self.running, self.problem = False, ""
        self._progress = ("", 0, 0)
        self._asked_again = False
        self._damaged: list[Model] = []

    def cannot_hear(self) -> bool:
        return any(model.required for model in missing_models(self._paths) + self._damaged)

    def is_complete(self) -> bool:
        return not (missing_models(self._paths) or self._damaged)

    def lacks_whisper(self) -> bool:
        return lacks_second_opinion(self._paths)

    def mend(self) -> None:
        """Checks the models' files, and fetches again what is damaged."""

        def found(models: list[Model]) -> None:
            self._damaged = models
            self.start()

        if not self.running:
            in_background(self, lambda: unsound_models(self._paths), found, self._end)

    def start(self, source: Path | None = None) -> None:
        """`source` is a folder or zip that holds the model for hearing."""
        if self.running:
            self._asked_again = True  # another voice was chosen meanwhile
        elif not self.is_complete():
            self.fetch(source)

    def fetch(self, source: Path | None = None) -> None:
        """Also when only Whisper is missing, which Hearth does not download alone unless it is asked to."""
        self.running, self.problem = True, ""
        in_background(self, lambda: self._fetch(source), self._fetched, self._end)
        self.changed.emit()

    def _fetch(self, source: Path | None) -> tuple[list[str], list[Model]]:
        notes = fetch_models(self._paths, source, self._report)
        return notes, [model for model in self._damaged if not model.is_sound(self._paths)]

    def _fetched(self, outcome: tuple[list[str], list[Model]]) -> None:
        before, (notes, self._damaged) = self._damaged, outcome
        self._end("\n".join(notes))
        if self._damaged != before:
            self.mended.emit()

    def _report(self, title: str, done: int, total: int) -> None:
        if (progress := (title, done // _MEGABYTE, total // _MEGABYTE)) != self._progress:
            self._progress = progress
            self.progressed.emit(*progress)

    def _end(self, problem: str) -> None:
        again, self._asked_again, self.running, self.problem = self._asked_again, False, False, problem
        if again:
            self.start()
        self.changed.emit()


class DownloadPanel(Panel):
    """Shows the progress, or what went wrong and the ways out. It hides when nothing is missing."""

    def __init__(self, downloads: Downloads) -> None:
        super().__init__(phrase("title"), phrase("about"))
        self._downloads = downloads
        self._doing, self._bar, self._problem = (
            Label(phrase("starting"), "strong"),
            QProgressBar(),
            Label("", "warning"),
        )
        self._bar.setAccessibleName(phrase("title"))
        self._bar.setTextVisible(False)
        self._progress = stack(self._doing, self._bar, gap=8)
        self._retry = flow(PushButton(phrase("retry"), downloads.fetch, "primary"))
        self._by_hand = stack(
            Label(phrase("by_hand"), "muted"),
            flow(
                PushButton(phrase("zip"), lambda: choose_file(self, phrase("zip"), phrase("zips"), downloads.start)),
                PushButton(phrase("folder"), lambda: choose_folder(self, phrase("folder"), downloads.start)),
            ),
        )
        self.add(self._progress, self._problem, self._retry, self._by_hand)
        downloads.changed.connect(self.refresh)
        downloads.progressed.connect(self._show_progress)

    def refresh(self) -> None:
        downloads = self._downloads
        self.setVisible(not downloads.is_complete() or downloads.lacks_whisper())
        only_whisper = downloads.is_complete() and not downloads.running
        self._progress.setVisible(downloads.running)
        self._problem.setText(downloads.problem or phrase("no_whisper") * only_whisper)
        self._problem.setVisible(bool(self._problem.text()))
        self._retry.setVisible(not downloads.running)
        self._by_hand.setVisible(not downloads.running and downloads.cannot_hear())

    def _show_progress(self, title: str, done: int, total: int) -> None:
        self._doing.setText(phrase("progress" if total else "progress_so_far", title=title, done=done, total=total))
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(min(done, total))
