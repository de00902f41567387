"""Reads a sentence about medicine: what it does, which medicines it names, how many, and when."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from difflib import SequenceMatcher
from functools import lru_cache

from assistant.care.plan import DAY
from assistant.care.reports import EARLY
from assistant.dialogue.meaning import Meaning
from assistant.household import Household, Medicine
from assistant.text.lengths import find_length, parse_length
from assistant.text.numbers import SMALL
from assistant.text.phrasebook import language_data
from assistant.text.spoken import WEEKDAYS, to_spoken
from assistant.text.tidy import tidy
from assistant.text.when import Clock, read_when

NAME = "MEDICINE"
SHORTEST_PART = 5  # letters of a name's first word, for it to stand for the name
ALIKE = 0.8
SOONEST = timedelta(minutes=5)  # "in a minute" is not meant to the minute


@dataclass(frozen=True)
class Mention:
    medicines: tuple[Medicine, ...]  # more than one if they share the nickname
    exact: bool  # else she is asked before anything is recorded
    planned: bool = True
    left_out: bool = False  # "all but the ..."


@dataclass(frozen=True)
class Sentence:
    text: str  # with NAME for each medicine
    mentions: tuple[Mention, ...]

    def has(self, pattern: str) -> bool:
        patterns = language_data(__file__)[pattern]
        return any(re.search(each, self.text) for each in ([patterns] if isinstance(patterns, str) else patterns))

    @property
    def named(self) -> list[Medicine]:
        return list(dict.fromkeys(m for mention in self.mentions if not mention.left_out for m in mention.medicines))

    @property
    def left_out(self) -> list[Medicine]:
        return [medicine for mention in self.mentions if mention.left_out for medicine in mention.medicines]

    @property
    def count(self) -> int:
        found = re.search(language_data(__file__)["how_many"], self.text)
        return next((SMALL[w] for w in found[0].split() if w in SMALL), 2) if found else 1 + self.has("twice")

    @property
    def question(self) -> str:
        kinds: dict[str, str] = language_data(__file__)["questions"]
        return next((kind for kind, pattern in kinds.items() if re.search(pattern, self.text)), "next")


@lru_cache(maxsize=4)
def names(medicines: tuple[Medicine, ...]) -> dict[str, Mention]:
    """By their spoken form. Only an exact name or nickname chooses a medicine."""
    whole: dict[str, list[Medicine]] = {}
    parts: dict[str, list[Medicine]] = {}
    for medicine in medicines:
        for name in dict.fromkeys(filter(None, (tidy(to_spoken(name)) for name in (medicine.name, *medicine.called)))):
            whole.setdefault(re.sub(r"^(my|the) ", "", name), []).append(medicine)
        first, *rest = to_spoken(medicine.name).split() or [""]
        if rest and len(first) >= SHORTEST_PART:
            parts.setdefault(first, []).append(medicine)
    found = {name: Mention(tuple(them), exact=False) for name, them in parts.items()}
    return found | {name: Mention(tuple(them), exact=len(set(them)) == 1) for name, them in whole.items()}


def read(text: str, household: Household) -> Sentence:
    data, known = language_data(__file__), names(household.medicines)
    listed = [f"{re.escape(name)}s?" for name in sorted(known, key=len, reverse=True)] + data["other_medicines"].split()
    pattern = re.compile(rf"\b(?:{'|'.join(listed)})\b|{data['name_endings']}")
    cut = re.search(data["leaving_out"], text)
    partial = cut is not None and _stance(text[: cut.start()]) == "dose_taken"
    mentions = []
    for match in pattern.finditer(text):
        mention = known.get(match[0]) or known.get(match[0][:-1]) or _unplanned(match[0], known)
        mentions.append(replace(mention, left_out=partial and cut is not None and match.start() > cut.start()))
    return Sentence(pattern.sub(NAME, text[: cut.start()].strip() if cut and partial else text), tuple(mentions))


def refined(meaning: Meaning, household: Household) -> Meaning | None:
    """Whatever template or guess led here, the words themselves decide whether it is a report, a denial or a plan."""
    sentence = read(meaning.text, household)
    free = meaning.guessed or "anything" in meaning.slots
    if free and not (sentence.has("about_medicine") or (household.medicines and sentence.has("about_it"))):
        return None
    if free and (sentence.has("another_skills") or (sentence.has("someone_else") and not sentence.has("not_her_own"))):
        return None
    intent = _stance(sentence.text)
    if (not free and intent in (None, "dose_taken")) or (intent is None and meaning.guessed):
        intent = meaning.intent
    if intent is None:
        return None
    named = [m.medicines[0].name for m in sentence.mentions if len(m.medicines) == 1 and not m.left_out]
    return replace(
        meaning,
        intent=intent,
        slots={"medicine": named[0]} if named else {},
        sure=True,  # the skill's own question names the dose, which "did you mean" would not
        guessed=free or intent != meaning.intent,
    )


def period(sentence: Sentence, local: datetime, ahead: bool = False) -> tuple[datetime, datetime] | None:
    """The stretch of time that she speaks of, in UTC. For "at eight" or "an hour ago" both ends are the same.

    It has begun, or is about to, unless she is looking `ahead`: then it is today's.
    """
    data, text, now = language_data(__file__), sentence.text, local.astimezone(UTC)
    if sentence.has("far_back"):
        return now - 7 * DAY, now - 2 * DAY
    if (ago := re.search(data["ago"], text)) and (length := parse_length(find_length(ago["length"]))):
        return now - length, now - length
    back = next(((local.weekday() - n) % 7 for n, name in enumerate(WEEKDAYS) if name in text), None)
    back = 1 if sentence.has("day_before") else back

    def at(days_back: int, hours: float) -> datetime:
        wall = datetime.combine(local.date() - days_back * DAY, time()) + timedelta(hours=hours)
        return wall.replace(tzinfo=local.tzinfo).astimezone(UTC)

    days = [0, 1] if back is None else [back]
    if (named := re.search(data["on_the_hour"], text)) and named["hour"] in SMALL:
        moments = [at(day, SMALL[named["hour"]] % 12 + half) for day in days for half in (0, 12)]
        nearest = min(moments, key=lambda moment: abs(moment - now))
        return nearest - timedelta(minutes=30), nearest + timedelta(minutes=31)
    if clock := _clock(text):
        moments = [at(day, hour + clock.minute / 60) for day in days for hour in _hours(clock)]
        latest = max((moment for moment in moments if moment <= now + timedelta(minutes=10)), default=min(moments))
        return min(latest, now), min(latest, now)
    for pattern, (first, last) in data["parts_of_day"].items():
        if re.search(pattern, text):
            day = next((day for day in days if at(day, int(first)) <= now + (DAY if ahead else EARLY)), days[-1])
            return at(day, int(first)), at(day, int(last))
    return (at(back, 0), at(back, 24)) if back else None


def put_off_until(text: str, local: datetime) -> datetime | None:
    """The moment in "ask me in ten minutes" or "I'll take it at nine"."""
    now = local.astimezone(UTC)
    if clock := _clock(text):
        moments = (
            local.replace(hour=hour % 24, minute=0, second=0) + timedelta(minutes=clock.minute)
            for hour in _hours(clock)
        )
        return min((moment.astimezone(UTC) for moment in moments if moment > local), default=None)
    length = parse_length(find_length(text))
    return now + max(length, SOONEST) if length else None


def is_hedged(sentence: Sentence) -> bool:
    return _stance(sentence.text) not in (None, "dose_taken")


def _clock(text: str) -> Clock | None:
    words = text.split()
    found = (read_when(words, start) for start, word in enumerate(words) if word == "at")
    return next(
        (replace(w.clocks[0], part=w.clocks[0].part or w.part) for w, _ in filter(None, found) if w.clocks), None
    )


def _hours(clock: Clock) -> list[int]:
    if clock.hour > 12 or clock.part in ("am", "morning"):
        return [clock.hour if clock.hour > 12 else clock.hour % 12]
    return (
        [clock.hour % 12 + 12]
        if clock.part in ("pm", "afternoon", "evening")
        else [clock.hour % 12, clock.hour % 12 + 12]
    )


def _stance(text: str) -> str | None:
    stances: dict[str, list[str]] = language_data(__file__)["stances"]
    return next((name for name, patterns in stances.items() if any(re.search(p, text) for p in patterns)), None)


def _unplanned(word: str, known: dict[str, Mention]) -> Mention:
    """A misspelling of one of hers is offered to her, never chosen."""
    alike = [
        m for name, it in known.items() if SequenceMatcher(None, word, name).ratio() >= ALIKE for m in it.medicines
    ]
    return Mention(tuple(alike), exact=False) if alike else Mention((Medicine(word),), exact=False, planned=False)
