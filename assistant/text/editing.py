"""Corrections of a written draft by spoken words."""

import re

from assistant.text.spoken import to_spoken
from assistant.text.wording import capitalised

_JOINING = ("and", "but", "or", "so", "because", "at", "on", "in", "with", "for", "after", "before", "if", "to")
_SOUND_ALIKE = {"to": "two", "too": "two", "for": "four"}


def replaced(draft: str, old: str, new: str) -> str | None:
    """With `new` for the last stretch that is said as `old`; None if there is none."""
    for wanted in dict.fromkeys((old, _SOUND_ALIKE.get(old, old))):
        if span := _last_span(draft, wanted):
            before, after = draft[: span[0]], draft[span[1] :]
            text = " ".join(f"{before}{new}{after}".split())
            return capitalised(re.sub(r" (?=[.,!?])", "", text).lstrip(".,!? "))
    return None


def _last_span(draft: str, spoken: str) -> tuple[int, int] | None:
    words = list(re.finditer(r"[£$€]?\w+(?:['’:./]\w+)*%?", draft))  # noqa: RUF001
    for first in reversed(range(len(words))):
        for last in words[first : first + len(spoken.split()) + 1]:
            if to_spoken(draft[words[first].start() : last.end()]) == spoken:
                return words[first].start(), last.end()
    return None


def appended(draft: str, more: str) -> str:
    """ "and bring milk" goes on with the sentence; anything else starts a new one."""
    if more.partition(" ")[0].lower() in _JOINING:
        return f"{draft.rstrip('.')} {more}"
    return f"{draft}{'' if draft.endswith(('.', '!', '?')) else '.'} {capitalised(more)}"
