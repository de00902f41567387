"""What a command is given, and the two things that it may give back. Until a proposal is acted on, nothing changes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from uuid import uuid4

from assistant.care.alerts import reachable, tell, wording
from assistant.care.home import Home
from assistant.caregiver.phone.words import Words
from assistant.core.countries import country_of
from assistant.core.household import Contact, Household
from assistant.store.changes import Change, add_change
from assistant.store.incoming import Incoming
from assistant.store.outbox import add_reply


@dataclass(frozen=True)
class Answer:
    """Nothing is done. With `joint`, it asks for a detail: the next words are joined on with that, and read again."""

    text: str
    joint: str | None = None


@dataclass(frozen=True)
class Proposal:
    """`act` does it and gives the answer. It runs at once if it is `sure` and recent, and else after a yes."""

    question: str
    act: Callable[[], str]
    sure: bool = False
    keeps: bool = False  # it is as good however long it waited
    otherwise: Callable[[], str] | None = None  # after a no


@dataclass
class Request:
    home: Home
    incoming: Incoming
    words: Words
    now: datetime
    new_household: Household | None = field(default=None, init=False)  # set by a change to the plan

    @property
    def sender(self) -> Contact:
        """Those who share a channel are nobody in particular, and have no rights."""
        name = self.incoming.sender
        return next((contact for contact in self.home.household.contacts if contact.name == name), Contact(name))

    @property
    def her(self) -> str:
        return self.home.household.person.name or wording(self.home, "someone")

    @property
    def local(self) -> datetime:
        return self.home.local(self.now)

    @property
    def country(self) -> str:
        return country_of(self.home.household.person)

    @property
    def written(self) -> datetime:
        """On her clock. "Tomorrow" counts from here."""
        return self.home.local(min(self.incoming.written_at, self.now))

    def record(self, what: str) -> None:
        add_change(self.home.store, Change(self.now, self.sender.name, what))

    def tell_her(self, text: str) -> None:
        """In Hearth's own voice."""
        add_reply(self.home.store, post_id=uuid4().hex, sender="", text=text, written_at=self.now)

    def tell_others(self, kind: str, title: str, text: str) -> list[str]:
        others = [contact for contact in reachable(self.home.household) if contact.name != self.sender.name]
        return tell(self.home, others, kind, title, text, self.now)
