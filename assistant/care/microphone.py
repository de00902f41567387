"""Tells the caregiver of a microphone that stays dead. One that comes and goes counts as dead, and is told of once."""

from datetime import datetime, timedelta

from assistant.care.alerts import alert, notice
from assistant.care.home import Home
from assistant.store.marks import Mark, get_mark, set_mark

ALERT_AFTER = timedelta(minutes=10)
MENDED_AFTER = timedelta(minutes=2)


def note_microphone(home: Home, working: bool, now: datetime) -> None:
    died, back = get_mark(home.store, Mark.MICROPHONE_DIED), get_mark(home.store, Mark.MICROPHONE_BACK)
    if not working:
        set_mark(home.store, Mark.MICROPHONE_DIED, died or now)
        set_mark(home.store, Mark.MICROPHONE_BACK, None)
    elif died and not back:
        set_mark(home.store, Mark.MICROPHONE_BACK, now)


def start_over(home: Home) -> None:
    """Time with Hearth off says nothing of the microphone, which will tell its state anew."""
    if not get_mark(home.store, Mark.MICROPHONE_ALERTED):
        set_mark(home.store, Mark.MICROPHONE_DIED, None)
        set_mark(home.store, Mark.MICROPHONE_BACK, None)


def advance(home: Home, now: datetime) -> None:
    due = next_change(home)
    if due is None or now < due:
        return
    if back := get_mark(home.store, Mark.MICROPHONE_BACK):
        if get_mark(home.store, Mark.MICROPHONE_ALERTED):
            notice(home, "microphone_resolved", now, since=back)
        for mark in (Mark.MICROPHONE_DIED, Mark.MICROPHONE_BACK, Mark.MICROPHONE_ALERTED):
            set_mark(home.store, mark, None)
    else:
        alert(home, "microphone", now, since=due - ALERT_AFTER)
        set_mark(home.store, Mark.MICROPHONE_ALERTED, now)


def next_change(home: Home) -> datetime | None:
    died = get_mark(home.store, Mark.MICROPHONE_DIED)
    if died and (back := get_mark(home.store, Mark.MICROPHONE_BACK)):
        return back + MENDED_AFTER
    return died + ALERT_AFTER if died and not get_mark(home.store, Mark.MICROPHONE_ALERTED) else None
