"""Tells her when the microphone stops working, and when it works again."""

from datetime import datetime

from assistant.dialogue.conversation import Conversation, Priority
from assistant.dialogue.skill import Skill


class Deafness(Skill):
    def __init__(self, talk: Conversation) -> None:
        super().__init__(talk)
        self._working = True
        self._she_thinks_it_works = True

    def microphone(self, working: bool) -> None:
        self._working = working

    def tick(self) -> None:
        if self._working != self._she_thinks_it_works and not self.talk.quiet:
            self.talk.when_free(Priority.NOTICE, self._tell)

    def next_due(self) -> datetime | None:
        return self.talk.quiet_until if self._working != self._she_thinks_it_works else None

    def _tell(self) -> None:
        if self._working != self._she_thinks_it_works:
            self._she_thinks_it_works = self._working
            self.say("working" if self._working else "dead")
