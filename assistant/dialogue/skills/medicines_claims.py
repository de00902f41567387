"""Works out which doses a report of hers is about."""

from dataclasses import dataclass, replace
from datetime import datetime

from assistant.care.home import Home
from assistant.care.plan import doses_between
from assistant.care.reports import LATE, Claim, Doubt, judge, judge_dose
from assistant.dialogue.skills.medicines_words import Sentence
from assistant.household import Medicine
from assistant.store.doses import Status, line_for

Period = tuple[datetime, datetime]


@dataclass(frozen=True)
class Step:
    """Doses that are recorded, or asked about, together: the organiser's, or one loose medicine."""

    claims: list[Claim]
    box: bool = False
    confirm: bool = False  # her words did not make it certain
    count: int = 1  # how many she says that she took

    @property
    def medicines(self) -> list[Medicine]:
        return [claim.medicine for claim in self.claims]


def claim_for(home: Home, medicine: Medicine, told: Period | None, now: datetime) -> Claim:
    if told is None:
        return judge(home, medicine, now)
    start, end = told
    if start == end:
        return replace(judge(home, medicine, start), at=start)
    doses = [dose for dose in doses_between(medicine, home.zone, start, end) if dose.due < end]
    if doses:
        return judge_dose(home, min(doses, key=lambda dose: abs(dose.due - now)), now)
    if now < end:
        return judge(home, medicine, now)
    if medicine.as_needed:  # the latest that it can have been keeps the gap longest
        return replace(judge(home, medicine, end), at=end)
    # "With my breakfast" may be said of a dose due at noon, but "yesterday" is never today's.
    return (
        replace(judge(home, medicine, now), at=None)
        if home.day(start) == home.day(now)
        else Claim(medicine, None, Doubt.UNSCHEDULED, at=end)
    )


def named_steps(home: Home, sentence: Sentence, told: Period | None, now: datetime) -> list[Step]:
    steps = {
        medicine: Step([claim_for(home, medicine, told, now)], confirm=not mention.exact)
        for mention in sentence.mentions
        if not mention.left_out
        for medicine in mention.medicines
    }
    return list(steps.values())


def round_steps(home: Home, sentence: Sentence, told: Period | None, now: datetime) -> list[Step]:
    """For "my pills": the nearest round's organiser, or its one loose medicine. Several are asked about in turn."""
    scheduled = [m for m in home.household.medicines if m.times and m not in sentence.left_out]
    if told and told[0] != told[1]:
        scheduled = [
            m for m in scheduled if any(d.due < told[1] for d in doses_between(m, home.zone, *told))
        ] or scheduled
    claims = [claim for m in scheduled if (claim := claim_for(home, m, told, now)).doubt is not Doubt.UNSCHEDULED]
    if sentence.has("box"):
        claims = [claim for claim in claims if claim.medicine.box] or claims
    due_now = [claim for claim in claims if _is_open(home, claim)]
    if claims and not due_now:
        nearest = min(abs(_round(claim, now) - (claim.at or now)) for claim in claims)
        claims = [claim for claim in claims if abs(_round(claim, now) - (claim.at or now)) == nearest]
    claims = due_now or [claim for claim in claims if claim.dose] or claims
    if boxed := [claim for claim in claims if claim.medicine.box]:
        latest = max(_round(claim, now) for claim in boxed)
        return [Step([claim for claim in boxed if _round(claim, now) == latest], box=not sentence.left_out)]
    return [Step([claim], confirm=len(claims) > 1) for claim in claims]


def is_long_ago(told: Period | None, now: datetime) -> bool:
    return told is not None and told[1] < now - LATE


def _is_open(home: Home, claim: Claim) -> bool:
    line = line_for(home.store, claim.medicine.name, claim.dose.slot) if claim.dose else None
    return line is not None and line.status is Status.OPEN


def _round(claim: Claim, now: datetime) -> datetime:
    if claim.dose:
        return claim.dose.due
    return (claim.earlier.due or claim.earlier.at) if claim.earlier else now
