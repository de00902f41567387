"""The days that a command is for: "from Monday", "until Friday", "for a week"."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from assistant.caregiver.phone.words import Patterns
from assistant.core.phrasebook import language_data
from assistant.nlu.text.lengths import read_length
from assistant.nlu.text.schedule import possible_days
from assistant.nlu.text.when import read_when

fits = Patterns(__file__)
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Days:
    first: date | None = None
    until: date | None = None  # the first day on which it no longer holds
    alone: bool = False  # `first` was named with no "from": "skip it tomorrow"
    rest: str = ""  # the other words

    @property
    def unread(self) -> bool:
        """Whether the words say more of when than was read."""
        return bool(fits("unread", self.rest))


def read_days(marked: str, today: date) -> Days:
    text = marked
    for pattern, plain in language_data(__file__)["plainly"].items():
        text = re.sub(pattern, plain, text)
    words = text.split()
    first = until = lasting = None
    alone, rest, at = False, list[str](), 0
    while at < len(words):
        lead = fits.compiled("lead").match(" ".join(words[at:]) + " ")
        role, start = (lead.lastgroup, at + len(lead[0].split())) if lead else (None, at)
        lasts = role == "lasting" or (not role and fits("a_length", " ".join(rest)))
        if lasts and (length := read_length(words, start)) and not length[0] % DAY and not lasting:
            lasting, at = length
        elif role != "lasting" and (found := _day(words, start, today, ahead=role == "until")):
            day, after = found
            if role in ("until", "through") and not until:
                until = day + DAY * (role == "through" or words[after : after + 1] == ["inclusive"])
            elif role not in ("until", "through") and not first:
                first, alone = day + DAY * (role == "after"), role is None
            elif first and alone and not until and day == first + DAY:  # "today and tomorrow"
                until = day + DAY
            else:
                rest += words[at:after]
            at = after
        else:
            rest.append(words[at])
            at += 1
    until = until or (lasting and (first or today) + lasting) or None
    return Days(first, until, alone, " ".join(rest))


def _day(words: list[str], start: int, today: date, ahead: bool) -> tuple[date, int] | None:
    ends = (at for at in range(start + 1, len(words)) if words[at] in ("and", "until", "for", "from", "to", "then"))
    found = read_when(words[: next(ends, len(words))], start) if start < len(words) else None
    if not found or not found[0].has_day or found[0].every or len(found[0].weekdays) > 1:
        return None
    when = found[0]
    if not (when.weekdays or when.day or when.days_ahead is not None):  # "next week" is no day
        return None
    days = [day for day in possible_days(when, today, country="") if day > today or (day == today and not ahead)]
    return (days[0], found[1]) if days else None
