"""What the caregiver's pages and the steps of set-up share."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ui.context import Context
from ui.layouts import stack
from ui.widgets import Label


class Page(QWidget):
    """A title over a column of widgets. Whatever holds the page makes it scroll."""

    def __init__(self, context: Context, title: str, about: str = "") -> None:
        super().__init__()
        self.context = context
        self.setAccessibleName(title)
        self.body = QVBoxLayout()
        self.body.setSpacing(16)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 8, 16)
        layout.addLayout(self.body)
        layout.addStretch(1)
        self.add(stack(Label(title, "title"), *([Label(about, "muted")] if about else []), gap=2))

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.body.addWidget(widget)

    def refresh(self) -> None:
        """Reads what it shows from the store. Called when the page is opened."""

    def may_leave(self) -> bool:
        """Set-up asks before it goes on. A page saves what is typed, or says what is wrong and refuses."""
        return True

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()
