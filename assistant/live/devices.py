"""The microphone and the speaker that the settings name, and the sounds that events call for."""

from collections.abc import Callable
from functools import partial

from assistant.audio.echo import EchoCanceller
from assistant.audio.microphone import Microphone
from assistant.audio.samples import Samples
from assistant.audio.speaker import Speaker
from assistant.audio.speech import Voice
from assistant.events.base import Event
from assistant.events.conversation import Alarm, Chimed, Hushed, Said
from assistant.store import settings
from assistant.store.database import Store
from assistant.text.spoken import for_speech


class Devices:
    """The callbacks come on the devices' own threads."""

    def __init__(
        self,
        store: Store,
        on_audio: Callable[[Samples], None],
        on_working: Callable[[bool], None],
        on_speaking: Callable[[str | None], None],
    ) -> None:
        self._store, self._echo = store, EchoCanceller()
        self._new_microphone = partial(Microphone, on_audio=on_audio, on_working=on_working, echo=self._echo)
        self._new_speaker = partial(Speaker, on_speaking=on_speaking, echo=self._echo)
        self._names = self._chosen()
        self._microphone = self._new_microphone(self._names[0])
        self._speaker = self._new_speaker(self._names[1], None)
        self._alarm = False

    def start(self) -> None:
        self._speaker.start()
        self._microphone.start()

    def stop(self) -> None:
        self._microphone.stop()
        self._speaker.stop()

    def follow_settings(self) -> None:
        if (names := self._chosen()) != self._names:
            self.stop()
            self._names = names
            self._microphone = self._new_microphone(names[0])
            self._speaker = self._new_speaker(names[1], self._speaker.voice)
            self.start()
            self._speaker.alarm(self._alarm)

    def use(self, voice: Voice) -> None:
        self._speaker.voice = voice

    def say(self, text: str, volume: float | None = None) -> None:
        self._speaker.say(for_speech(text), volume or settings.volume(self._store), settings.speed(self._store))

    def play(self, event: Event) -> None:
        match event:
            case Said(text, vital):
                self.say(text, self._volume(vital))
            case Chimed(vital):
                self._speaker.chime(self._volume(vital))
            case Hushed():
                self._speaker.hush()
            case Alarm(on):
                self._alarm = on
                self._speaker.alarm(on)

    def _volume(self, vital: bool) -> float:
        return max(settings.volume(self._store), settings.heard_volume(self._store) if vital else 0)

    def _chosen(self) -> tuple[str, str]:
        return settings.get_setting(self._store, "microphone") or "", settings.get_setting(self._store, "speaker") or ""
