"""The caregiver's pages and the way between them. A page is made when it is first opened."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QSizePolicy, QStackedWidget, QWidget

from assistant.text.phrasebook import Phrasebook
from ui import theme
from ui.caregiver.contacts import ContactsPage
from ui.caregiver.files import FilesPage
from ui.caregiver.medicines import MedicinesPage
from ui.caregiver.page import Page
from ui.caregiver.records import RecordsPage
from ui.caregiver.reminders import RemindersPage
from ui.caregiver.settings import SettingsPage, SoundPage
from ui.caregiver.teaching import TeachingPage
from ui.caregiver.today import TodayPage
from ui.caregiver.voice import VoicePage
from ui.caregiver.watching import WatchingPage
from ui.context import Context
from ui.layouts import scrolling, stack
from ui.widgets import PushButton, Select

phrase = Phrasebook(__file__)

PAGES: dict[str, tuple[str, Callable[[Context], Page]]] = {  # the icon, and what makes the page
    "today": ("sun", TodayPage),
    "medicines": ("pill", MedicinesPage),
    "reminders": ("bell", RemindersPage),
    "contacts": ("people", ContactsPage),
    "watching": ("clock", WatchingPage),
    "records": ("chart", RecordsPage),
    "voice": ("listening", VoicePage),
    "teaching": ("speech", TeachingPage),
    "files": ("file", FilesPage),
    "sound": ("speaker", SoundPage),
    "settings": ("sliders", SettingsPage),
}
_MENU_LETTERS, _PAGE_LETTERS = 24, 62  # widths, so that they follow the size of the text


class CaregiverPages(QWidget):
    setup_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._key = ""
        self._made: dict[str, tuple[Page, QScrollArea]] = {}
        self._tabs = {key: self._tab(key, icon) for key, (icon, _) in PAGES.items()}
        self._menu = scrolling(stack(*self._tabs.values(), gap=1))
        self._menu.setFocusProxy(self._tabs["today"])
        self._chooser = Select((phrase(key), key) for key in PAGES)
        self._chooser.setAccessibleName(phrase("page"))
        self._chooser.setMaxVisibleItems(len(PAGES))
        self._chooser.activated.connect(lambda: self.open(self._chooser.value()))
        self._shown = QStackedWidget()
        self._layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self._menu, self._chooser, self._shown):
            self._layout.addWidget(widget, int(widget is self._shown))
        self.open("today")

    @property
    def page(self) -> Page:
        return self._made[self._key][0]

    def may_leave(self) -> bool:
        return not self._key or self.page.may_leave()

    def open(self, key: str) -> None:
        if key == "setup":
            self.setup_wanted.emit()
            return
        if key != self._key and self.may_leave():
            self._key = key
            if key not in self._made:
                self._make(key)
            self._shown.setCurrentWidget(self._made[key][1])
        self._chooser.choose(self._key)
        for other, tab in self._tabs.items():
            tab.setChecked(other == self._key)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        """Where the menu would leave a page too narrow, a drop-down list takes its place."""
        letter = self.fontMetrics().horizontalAdvance("n")
        roomy = self.width() >= letter * (_MENU_LETTERS + _PAGE_LETTERS)
        self._menu.setFixedWidth(letter * _MENU_LETTERS)
        self._menu.setVisible(roomy)
        self._chooser.setVisible(not roomy)
        self._layout.setDirection(QBoxLayout.Direction.LeftToRight if roomy else QBoxLayout.Direction.TopToBottom)
        self._layout.setSpacing(24 if roomy else 10)

    def _make(self, key: str) -> None:
        page = PAGES[key][1](self._context)
        if isinstance(page, TodayPage):
            page.page_wanted.connect(self.open)
        self._made[key] = page, scrolling(page)
        self._shown.addWidget(self._made[key][1])

    def _tab(self, key: str, icon_name: str) -> PushButton:
        tab = PushButton(f" {phrase(key)}", partial(self.open, key), "tab")
        tab.setCheckable(True)
        tab.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        icon = QIcon(theme.icon(icon_name, theme.TEAL, 22))
        icon.addPixmap(theme.icon(icon_name, theme.WHITE, 22), QIcon.Mode.Normal, QIcon.State.On)
        tab.setIcon(icon)
        tab.setIconSize(QSize(22, 22))
        return tab
