"""A menu beside a page."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from ui.layouts import scrolling

_MENU_LETTERS, _PAGE_LETTERS = 24, 62  # widths, so that they follow the size of the text


class Sidebar(QWidget):
    """Where the menu would leave the page too narrow it goes, and `substitute` appears above the page."""

    def __init__(self, menu: QWidget, page: QWidget, substitute: QWidget | None = None) -> None:
        super().__init__()
        self._menu, self._substitute = scrolling(menu), substitute
        self._menu.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self._menu.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self._menu)
        if substitute:
            self._layout.addWidget(substitute)
        self._layout.addWidget(page, 1)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            letter = self.fontMetrics().horizontalAdvance("n")
            roomy = self.width() >= letter * (_MENU_LETTERS + _PAGE_LETTERS)
            self._menu.setFixedWidth(letter * _MENU_LETTERS)
            self._menu.setVisible(roomy)
            if self._substitute:
                self._substitute.setVisible(not roomy)
            directions = QBoxLayout.Direction
            self._layout.setDirection(directions.LeftToRight if roomy else directions.TopToBottom)
            self._layout.setSpacing(28 if roomy else 10)
        return super().event(event)
