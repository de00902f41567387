"""The person, sound, text size, and the PIN."""

from assistant.core.phrasebook import Phrasebook
from assistant.runtime.speed.report import slowness_text
from ui.context import Context
from ui.downloads import DownloadPanel
from ui.forms.devices import MicrophonePanel, SpeakerPanel
from ui.forms.form import FormsPage
from ui.forms.person import PersonForm
from ui.forms.pin import PinPanel
from ui.forms.placement import PlacementPanel
from ui.forms.preferences import ComfortForm, LoginForm, VoiceForm
from ui.version import version_line
from ui.widgets import Label

phrase = Phrasebook(__file__)


class SettingsPage(FormsPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, phrase("settings"))
        self._pin = PinPanel(context)
        self.add_forms([PersonForm(context, phrase("person")), ComfortForm(context), LoginForm(context)])
        self.add(self._pin, version_line())

    def refresh(self) -> None:
        super().refresh()
        self._pin.refresh()

    def may_leave(self) -> bool:
        return super().may_leave() and self._pin.may_leave()


class SoundPage(FormsPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, phrase("sound"))
        self._panels = (DownloadPanel(context.downloads), SpeakerPanel(context), MicrophonePanel(context))
        self.add_forms([VoiceForm(context)])
        self._slowness = Label("", "info")
        self.add(self._slowness, *self._panels, PlacementPanel(context))

    def refresh(self) -> None:
        super().refresh()
        self._slowness.setText(slowness_text(self.context.paths, self.context.household.assistant))
        self._slowness.setVisible(bool(self._slowness.text()))
        for panel in self._panels:
            panel.refresh()
