"""The caregiver's settings, as plain records."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from enum import StrEnum, auto
from zoneinfo import ZoneInfo

import tzlocal

from assistant.core.services import Folders, Online


def _computers_zone() -> str:
    try:
        return tzlocal.get_localzone_name() or "UTC"
    except LookupError:  # as on Windows in Adelaide with daylight saving switched off; set-up then asks
        return "UTC"


@dataclass(frozen=True)
class Person:
    name: str = ""
    timezone: str = field(default_factory=_computers_zone)
    address: str = ""
    phone: str = ""
    emergency_number: str = ""
    birth_date: date | None = None
    full_name: str = ""  # this and the next two are for the emergency card
    allergies: str = ""
    doctor: str = ""
    key_safe: str = ""  # its code, and perhaps where it is
    country: str = ""  # its two-letter code, if the caregiver gave it; see `country_of`

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


@dataclass(frozen=True)
class Assistant:
    name: str = "computer"  # the word that wakes it
    voice: str = "en_US-ljspeech-medium"
    text_size: int = 100  # per cent
    quiet_hours: tuple[time, time] | None = None  # from, until
    second_opinion: bool = True  # whether Whisper rehears her
    accept_slow_replies: bool = False  # whether to keep the parts that this computer is too slow for
    high_contrast: bool = False  # of her screen
    dim_at_night: bool = True

    def quiet_at(self, local: time) -> bool:
        if self.quiet_hours is None:
            return False
        start, end = self.quiet_hours
        return start <= local < end if start <= end else not end <= local < start


@dataclass(frozen=True)
class Birthday:
    month: int
    day: int
    year: int | None = None  # of birth, if known


class Level(StrEnum):
    """How a contact gets a group of alerts."""

    SOUND = auto()
    QUIET = auto()
    OFF = auto()


class Device(StrEnum):
    ANDROID = auto()
    IPHONE = auto()


@dataclass(frozen=True)
class Contact:
    name: str
    relation: str = ""
    notify: tuple[str, ...] = ()  # Apprise URLs
    called: tuple[str, ...] = ()  # her nicknames for them
    phone: str = ""
    birthday: Birthday | None = None
    may_change_plan: bool = False  # from their phone
    device: Device | None = None
    alerts: dict[str, Level] = field(default_factory=dict, hash=False)  # by group, where it is not the usual one


@dataclass(frozen=True)
class AsNeeded:
    min_gap: timedelta
    max_per_day: int


@dataclass(frozen=True)
class Dosage:
    """How much is taken and when: one line of a prescription."""

    dose: str = ""
    times: tuple[time, ...] = ()
    days: frozenset[int] = frozenset()  # Monday is 0
    every_days: int | None = None  # counted from `start`
    start: date | None = None
    end: date | None = None  # the last day
    per_dose: float | None = None  # what one dose takes from the stock

    def covers(self, day: date) -> bool:
        return (self.start or date.min) <= day <= (self.end or date.max)

    def falls_on(self, day: date) -> bool:
        if self.every_days and self.start:
            return self.covers(day) and not (day - self.start).days % self.every_days
        return self.covers(day) and day.weekday() in self.days


@dataclass(frozen=True)
class Pause:
    first: date | None = None
    until: date | None = None  # the day on which it is taken again

    def covers(self, day: date) -> bool:
        return (self.first or date.min) <= day < (self.until or date.max)


@dataclass(frozen=True)
class Medicine:
    """Scheduled or `as_needed`, never both. Read its schedule from `dosages`, and set it by `with_dosages`.

    One dosage is held in the fields of the same names. Several are held in `doses`, and then `times` has all of their
    times, and `dose` is empty unless they agree on it.
    """

    name: str
    dose: str = ""
    called: tuple[str, ...] = ()
    times: tuple[time, ...] = ()
    days: frozenset[int] = frozenset()  # Monday is 0
    every_days: int | None = None  # counted from `start`
    start: date | None = None
    end: date | None = None  # the course's last day
    window: timedelta = timedelta(hours=2)
    box: bool = False  # in her pill organiser
    as_needed: AsNeeded | None = None
    note: str = ""  # what the caregiver wants said about a missed dose
    doses: tuple[Dosage, ...] = ()
    pause: Pause | None = None
    instructions: str = ""  # read out when a dose falls due
    stock: float | None = None  # how many were in the house when they were counted
    counted: datetime | None = None  # when that was, which tells a refill to the same number from no change
    per_dose: float | None = None
    formerly: tuple[str, ...] = ()  # its earlier names, whose record is its own

    @property
    def dosages(self) -> tuple[Dosage, ...]:
        """An as-needed medicine has one, with no times."""
        return self.doses or (
            Dosage(self.dose, self.times, self.days, self.every_days, self.start, self.end, self.per_dose),
        )

    def with_dosages(self, dosages: Sequence[Dosage]) -> "Medicine":
        if len(dosages) == 1:
            return replace(self, doses=(), **vars(dosages[0]))
        amounts = {dosage.dose for dosage in dosages}
        times = tuple(sorted({at for dosage in dosages for at in dosage.times}))
        return replace(self, doses=tuple(dosages), **vars(Dosage(amounts.pop() if len(amounts) == 1 else "", times)))


@dataclass(frozen=True)
class Limits:
    """A reading past these is reported. Blood pressure has two numbers, the others one."""

    above: tuple[float, ...] = ()
    below: tuple[float, ...] = ()


@dataclass(frozen=True)
class Alerts:
    details: bool = False  # whether alerts may name medicines and readings
    summary_at: time | None = None  # of the daily summary
    watcher: str = ""  # an ntfy Apprise URL or a heartbeat address that tells the caregiver when Hearth stops
    everyone_at_once: bool = False  # whether a call for help goes to all contacts together
    address_on_open_topics: bool = False  # whether her address, phone number and key-safe code may go there


@dataclass(frozen=True)
class Household:
    person: Person = field(default_factory=Person)
    assistant: Assistant = Assistant()
    contacts: tuple[Contact, ...] = ()  # alerts go to them in this order
    medicines: tuple[Medicine, ...] = ()
    check_in_by: time | None = None
    readings: dict[str, Limits] = field(default_factory=dict)  # by kind, such as "blood_pressure"
    alerts: Alerts = Alerts()
    phrases: dict[str, str] = field(default_factory=dict)  # what she says -> a request that Hearth knows
    sounds_like: dict[str, str] = field(default_factory=dict)  # a name -> how it is said, in ordinary spelling
    folders: Folders = field(default_factory=Folders)
    online: Online = field(default_factory=Online)

    @property
    def channels(self) -> list[str]:
        """Those of all the contacts, in order."""
        return [url for contact in self.contacts for url in contact.notify]
