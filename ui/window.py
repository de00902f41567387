"""The one window: which screen is in view, and when her screen takes it back."""

from collections.abc import Callable
from datetime import timedelta

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QGuiApplication,
    QIcon,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from assistant.core.components import Component
from assistant.core.events.base import Event
from assistant.core.events.conversation import Card, Said, Showing
from assistant.core.events.system import HouseholdChanged
from assistant.core.paths import Paths
from assistant.core.phrasebook import Phrasebook
from assistant.core.turn import Button
from ui import theme
from ui.caregiver.unlock import Unlock
from ui.choosers import close_choosers
from ui.closing import Closing
from ui.context import Clock, Context, RunningAssistant, system_clock
from ui.header import Header
from ui.her.screen import HerScreen
from ui.palettes import Colour, Palette, palette_of, set_palette
from ui.setup.getting_ready import GettingReady
from ui.unsaved import Unsaved
from ui.widgets import rule

phrase = Phrasebook(__file__)

LEFT_OPEN = timedelta(minutes=15)  # with no touch or key, after which her screen comes back and the PIN is needed
_LEAST_BAR = 84  # pixels: two lines of 24 pt
_CRAMPED, _CRAMPED_IN_LARGE_TYPE = 560, 640  # heights below which the margins shrink
_URGENT = (Card.Kind.HELP, Card.Kind.MEDICINE)
_TOUCHES = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress, QEvent.Type.Wheel)


class MainWindow(QMainWindow):
    def __init__(self, paths: Paths, assistant: RunningAssistant, clock: Clock = system_clock) -> None:
        super().__init__()
        self.context = Context(paths, assistant, clock)
        self._text_size, self._high_contrast = 0, False
        self._urgent: Card | None = None
        self._visit: QWidget | None = None  # the screen that the caregiver has open, even if a card covers it
        self._warned = False
        self._header, self._her, self._screens = Header(self.context), HerScreen(self.context), QStackedWidget()
        self._screens.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._screens.addWidget(self._her)
        self.setCentralWidget(whole := QWidget())
        self._layout = layout = QVBoxLayout(whole)
        layout.addWidget(self._header)
        self._rule = rule()
        layout.addWidget(self._rule)
        layout.addWidget(self._screens, 1)
        self.setWindowTitle(phrase("title"))
        self.setWindowIcon(QIcon(theme.icon("hearth", theme.EMBER, 64)))
        self.setMinimumSize(800, 480)
        self.resize(1280, 720)

        self._left_open = QTimer(self, singleShot=True, interval=LEFT_OPEN // timedelta(milliseconds=1))
        self._left_open.timeout.connect(self._time_out)
        self._header.help.pressed.connect(self._call_for_help)  # not `clicked`: a shaky finger may slide off
        self._her.clock_covered.connect(self._header.status.show_time)
        self._her.replied.connect(self._show_reply)
        self._her.dim_changed.connect(self._recolour)
        self._header.door.clicked.connect(self._use_door)
        keys: dict[str, Callable[[], None]] = {"F1": self._call_for_help, "F11": self._toggle_full_screen}
        for key, action in keys.items():
            shortcut = QShortcut(QKeySequence(key), self, context=Qt.ShortcutContext.ApplicationShortcut)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(action)
        self.context.events.connect(self._on_event)
        self.context.saved.connect(self._restyle)
        self._restyle()
        self._begin()

    def fetch_missing_models(self) -> None:
        """The download fills the window only if the assistant cannot hear without it."""
        if not self.context.caregiver.can_save:
            return
        if self.context.downloads.cannot_hear():
            screen = GettingReady(self.context)
            screen.finished.connect(self._begin)
            self._open(screen, "later")
        self.context.downloads.start()

    def show_her_screen(self) -> None:
        self._open(None)

    def show_caregiver_pages(self) -> None:
        from ui.caregiver.pages import CaregiverPages

        pages = CaregiverPages(self.context)
        pages.setup_wanted.connect(self._show_setup)
        self._open(pages)

    def discard(self) -> None:
        """Lets go of the store, once the assistant has stopped. No timer or late event touches it again."""
        QCoreApplication.removePostedEvents(self.context)
        self.context.caregiver.close()
        self.deleteLater()
        QCoreApplication.sendPostedEvents(self, QEvent.Type.DeferredDelete)

    def _begin(self) -> None:
        if self.context.caregiver.can_save and self.context.caregiver.setup.is_first_start():
            self._show_setup()
        else:
            self.show_her_screen()
        if self._urgent:  # a download may end in the middle of a call for help
            self._bring_forward(self._her)

    def _time_out(self) -> None:
        """A slow first download must still lead on to set-up."""
        if isinstance(self._visit, GettingReady) and self.context.downloads.running:
            self._left_open.start()
        else:
            self.show_her_screen()

    def _show_setup(self) -> None:
        from ui.setup.wizard import Wizard

        wizard = Wizard(self.context)
        wizard.finished.connect(self.show_her_screen)
        self._open(wizard, "later")

    def _open(self, screen: QWidget | None, door: str = "back") -> None:
        before, self._visit, self._door, self._warned = self._visit, screen, door, False
        if screen:
            self._screens.addWidget(screen)
            self._left_open.start()
        else:
            self._left_open.stop()
        self._bring_forward(screen or self._her)
        if before:
            self._screens.removeWidget(before)
            before.deleteLater()

    def _bring_forward(self, screen: QWidget) -> None:
        close_choosers(self)
        self._screens.setCurrentWidget(screen)
        self._rule.setVisible(screen is not self._her)
        self._header.set_door("caregiver" if screen is self._her else self._door)
        self._recolour()
        screen.setFocus()

    def _use_door(self) -> None:
        visit = self._visit
        if visit and self._screens.currentWidget() is self._her:
            self._bring_forward(visit)
        elif isinstance(visit, GettingReady):
            self._begin()
        elif visit and hasattr(visit, "may_leave") and not self._warned and not visit.may_leave():
            self._warned = True  # the page says what is unsaved; a second press leaves all the same
        elif visit:
            if self._door == "later":  # the wizard
                self.context.caregiver.setup.put_off()
            self.show_her_screen()
        elif not self.context.caregiver.can_save:  # its pages would seem to save
            self._open(Unsaved(self.context.troubles.get(Component.SAVING, "")))
        elif self.context.caregiver.pin.is_set():
            unlock = Unlock(self.context)
            unlock.opened.connect(self.show_caregiver_pages)
            self._open(unlock)
        else:
            self.show_caregiver_pages()

    def _call_for_help(self) -> None:
        self.context.assistant.press(Button.HELP)
        self._bring_forward(self._her)

    def _on_event(self, event: Event) -> None:
        match event:
            case Showing(card):
                before, self._urgent = self._urgent, card if card and card.kind in _URGENT else None
                if self._urgent and (
                    not before or (before.kind, before.title) != (self._urgent.kind, self._urgent.title)
                ):
                    self._interrupt()
            case Said(vital=True) if self._urgent:
                self._interrupt()
            case HouseholdChanged():
                self._restyle()

    def _show_reply(self, reply: str) -> None:
        if self._screens.currentWidget() is not self._her and not self._header.show_spoken(reply):
            self._bring_forward(self._her)

    def _interrupt(self) -> None:
        """Her screen then stays, so that she can read how it ends. The Caregiver button leads back to the page."""
        if self._screens.currentWidget() is not self._her:
            self._bring_forward(self._her)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()

    def _restyle(self) -> None:
        settings = self.context.household.assistant
        self._high_contrast = settings.high_contrast
        if settings.text_size != self._text_size:
            self._text_size = settings.text_size
            theme.apply(self, settings.text_size)
            self._rescale()
        self._recolour()

    def _recolour(self) -> None:
        """The caregiver's pages keep the day's colours."""
        hers = Palette.NIGHT if self._her.dim else Palette.HIGH_CONTRAST if self._high_contrast else Palette.DAY
        if (palette := hers if self._screens.currentWidget() is self._her else Palette.DAY) is not palette_of(self):
            set_palette(self, palette)
            self._rescale()
            self.update()

    def _rescale(self) -> None:
        scale = self._text_size / 100 * max(0.9, min(self.width() / 1280, self.height() / 720))
        bar_height = max(_LEAST_BAR, round(min(88 * scale, self.height() * 0.15)))
        cramped = self.height() < (_CRAMPED_IN_LARGE_TYPE if self._text_size > 100 else _CRAMPED)
        self._layout.setContentsMargins(*((6, 4, 6, 4) if cramped else (20, 14, 20, 16)))
        self._layout.setSpacing(6 if cramped else 12)
        self._header.set_scale(scale, bar_height, self.width())
        self._her.set_scale(scale, bar_height, cramped)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(Colour.PAPER.on(self)))

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES:
            QTimer.singleShot(0, self._her, self._her.brighten)  # once the touch has reached its button
            if self._visit and self._screens.currentWidget() is self._visit:
                self._left_open.start()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        """A closed Hearth hears no call for help, so a slip on the window's own button only brings a question."""
        application = QGuiApplication.instance()
        logging_out = isinstance(application, QGuiApplication) and application.isSavingSession()
        if event.spontaneous() and not logging_out and not isinstance(self._screens.currentWidget(), Closing):
            event.ignore()
            question = Closing()
            question.declined.connect(self.show_her_screen)
            question.confirmed.connect(self.close)
            self._open(question)
