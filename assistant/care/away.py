"""Being away pauses doses and the check-in, never help. A stay in hospital also puts the plan on hold."""

from dataclasses import dataclass
from datetime import datetime

from assistant.store.database import Store
from assistant.store.marks import Mark, get_mark, set_mark


@dataclass(frozen=True)
class Absence:
    away: bool
    until: datetime | None  # when it ends by itself
    plan_on_hold: bool  # a hospital may have changed her medicines, and the caregiver has not confirmed the plan

    @property
    def doses_paused(self) -> bool:
        return self.away or self.plan_on_hold


def absence(store: Store, at: datetime) -> Absence:
    until = get_mark(store, Mark.AWAY_UNTIL)
    away = get_mark(store, Mark.AWAY_SINCE) is not None and (until is None or at < until)
    return Absence(away, until if away else None, get_mark(store, Mark.HOLD_SINCE) is not None)


def go_away(store: Store, now: datetime, *, until: datetime | None = None, hospital: bool = False) -> None:
    with store.atomic():
        set_mark(store, Mark.AWAY_SINCE, now)
        set_mark(store, Mark.AWAY_UNTIL, until)
        if hospital:
            set_mark(store, Mark.HOLD_SINCE, now)


def come_back(store: Store, now: datetime) -> None:
    """The end is kept, so that doses which fell due while she was away and Hearth was off are not called missed."""
    with store.atomic():
        if absence(store, now).away:
            set_mark(store, Mark.AWAY_UNTIL, now)


def confirm_plan(store: Store) -> None:
    """Only the caregiver's pages call this: the plan is never changed by voice."""
    with store.atomic():
        set_mark(store, Mark.HOLD_SINCE, None)


def paused_at(store: Store, due: datetime) -> bool:
    """Whether a dose due then is let go unasked. One due before she left, while Hearth was off, is not."""
    began = [get_mark(store, mark) for mark in (Mark.AWAY_SINCE, Mark.HOLD_SINCE)]
    return absence(store, due).doses_paused and any(since and since <= due for since in began)
