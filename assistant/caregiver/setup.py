"""How far set-up has got on this computer."""

from assistant.caregiver.section import Section
from assistant.outbox.trial import untested
from assistant.store.household import household_version
from assistant.store.settings import get_setting, set_setting

_KEY = "setup"


class SetupSection(Section):
    def is_first_start(self) -> bool:
        """A household that was imported from a file needs no set-up."""
        return household_version(self._store) == 0 and get_setting(self._store, _KEY) is None

    def is_unfinished(self) -> bool:
        return get_setting(self._store, _KEY) == "unfinished" or self.is_first_start()

    def put_off(self) -> None:
        if get_setting(self._store, _KEY) is None:
            set_setting(self._store, _KEY, "unfinished")

    def unanswered(self) -> list[str]:
        """The contacts who have still to answer a test alert."""
        names = untested(self._store, self._household)
        return [contact.name for contact in self._household.contacts if contact.name in names]

    def awaits_tests(self) -> bool:
        """Its steps are done. It ends by itself with the last answer, and Hearth works as usual meanwhile."""
        return get_setting(self._store, _KEY) == "untested" and bool(self.unanswered())

    def finish(self) -> None:
        set_setting(self._store, _KEY, "untested" if self.unanswered() else "finished")

    def move_in(self) -> None:
        """After a restore on a new computer, whose microphone and speaker are still to be tried."""
        set_setting(self._store, _KEY, "unfinished")
