"""Runs the assistant in its window."""

import signal

from PySide6.QtWidgets import QApplication

from assistant.live import LiveAssistant
from assistant.paths import Paths
from ui.window import MainWindow


def run_window(paths: Paths) -> int:
    application = QApplication(["Hearth"])
    application.setStyle("Fusion")  # the one style that every platform has, and that the style sheet was made for
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: application.exit(0))  # Python sees it at the clock's next look at the time
    assistant = LiveAssistant(paths)
    window = MainWindow(paths, assistant)
    assistant.start()
    try:
        window.resize(window.screen().availableSize())  # a kiosk may have no window manager to maximise it
        window.showMaximized()
        window.fetch_missing_models()
        return application.exec()
    finally:
        assistant.stop()
