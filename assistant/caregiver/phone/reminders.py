"""Listing, adding and cancelling her reminders."""

import re
from dataclasses import replace
from datetime import datetime
from functools import partial

from assistant.care.reminders import LONGEST_TEXT, add_reminder, cancel_reminder
from assistant.caregiver.phone.intents import is_harmless, is_instruction, mentions_medicine
from assistant.caregiver.phone.request import Answer, Proposal, Request
from assistant.caregiver.phone.words import Patterns, names_for_her, read_words, spelt_out
from assistant.core.events.conversation import ReminderSet
from assistant.core.phrasebook import Phrasebook, language_data
from assistant.dialogue.skills.half_of_day import half_is_in_doubt, with_its_half
from assistant.nlu.text import wording
from assistant.nlu.text.details import find_when, first_errand
from assistant.nlu.text.errands import read_errand
from assistant.nlu.text.schedule import Schedule, ScheduleProblem, fits_clock, possible_days, schedules
from assistant.nlu.text.spoken import to_spoken
from assistant.nlu.text.tidy import key_words
from assistant.nlu.text.times import When
from assistant.nlu.text.when import parse_when, read_when
from assistant.nlu.text.written import as_typed, to_written
from assistant.store.reminders import Reminder, coming_reminders

phrase, fits = Phrasebook(__file__), Patterns(__file__)

MOST_LISTED = 10


def listing(request: Request) -> Answer:
    coming = _coming(request)
    return Answer(_listed(request, coming) if coming else phrase("none"))


def add(request: Request) -> Answer | Proposal:
    details, lead_in = _details(request)
    first, more = first_errand(details)
    errand = read_errand(first)
    borrowed = lead_in if fits("no_subject", errand.what) else ""  # "the dentist is at ten, remind her at nine"
    what = _as_written(request, borrowed or errand.what or errand.event)
    when = with_its_half(parse_when(errand.when) or When(), what)
    about = read_words(what, request.home.household)
    if is_instruction(about) or (mentions_medicine(about) and not is_harmless(about)):
        return Answer(phrase("medicine", her=request.her))
    if more or len(what) > LONGEST_TEXT:
        return Answer(phrase("one_at_a_time" if more else "too_long"))
    if errand.leftover:
        return Answer(phrase("leftover", words=_as_written(request, errand.leftover)))
    if not what:
        return Answer(phrase("what", her=request.her), joint=" to ")
    found = schedules(when, request.written, request.country)
    if found in (ScheduleProblem.NO_TIME, ScheduleProblem.NO_DAY):
        return Answer(phrase("which_day" if found is ScheduleProblem.NO_DAY else "when"), joint=" at ")
    if isinstance(found, ScheduleProblem) or any(not one.rule and one.moment <= request.now for one in found):
        return Answer(
            phrase("past" if found is ScheduleProblem.PAST or isinstance(found, list) else "impossible", what=what)
        )
    times = wording.listed([_described(request, one.moment, one.rule) for one in found])
    doubtful = lead_in or errand.doubtful or errand.event or half_is_in_doubt(when, what, found[0], request.written)
    question = phrase("add", her=request.her, when=times, what=what)
    return Proposal(
        question,
        partial(_add, request, what, found, times),
        not doubtful and not fits("doubtful", request.words.marked),
    )


def cancel(request: Request) -> Answer | Proposal:
    if request.words.medicines or request.words.misspelt:
        return Answer(phrase("medicine_reminder"))
    if not (coming := _coming(request)):
        return Answer(phrase("none"))
    marked = " ".join(clause for clause in request.words.clauses if not fits("only_thanks", clause))
    when, rest = _when_in(marked)
    wanted = key_words(fits.compiled("cancelling").sub("", rest))
    timely = [reminder for reminder in coming if _is_then(request, reminder, when)]
    scores = {reminder: len(wanted & key_words(to_spoken(reminder.text))) for reminder in timely}
    best = max(scores.values(), default=0)
    found = [reminder for reminder in timely if scores[reminder] == best and (best or not wanted)]
    if len(found) != 1:
        key = "which" if found else "no_such"
        return Answer(phrase(key) + "\n" + _listed(request, found or coming), joint=" " if found else None)
    once = bool(found[0].rule) and when.has_day and not when.every
    what = _line(request, replace(found[0], rule="") if once else found[0])
    sure = best == len(wanted) and bool(wanted or when.given()) and not fits("doubtful_cancel", marked)
    question = phrase("skip" if once else "cancel", what=what)
    return Proposal(question, partial(_cancel, request, found[0], once, what), sure)


def move(request: Request) -> Answer:
    return Answer(phrase("move"))


def _details(request: Request) -> tuple[str, str]:
    """In spoken form, what follows the words that ask for a reminder, and any news with a time that comes before."""
    names = "|".join(map(re.escape, names_for_her(request.home.household)))
    asks = language_data(__file__)["asks_for_one"].replace("NAME", names).replace("| ", "|")
    spoken = spelt_out(request.words.text)
    listed = fits("onto_the_list", spoken)
    before, *after = ["", listed["details"]] if listed else re.split(asks, spoken, maxsplit=1)
    early, rest = find_when(before), "".join(after).strip()
    lead_in = before.strip() if early and not fits("only_thanks", before.replace(early, "").strip() + " ") else ""
    if lead_in and (own := parse_when(find_when(rest))) and (its := parse_when(early)) and own.clashes(its):
        early = "" if own.has_day else find_when(fits.compiled("a_clock").sub("", early))
    details = fits.compiled("courtesy").sub("", f"{early} {rest}".strip())
    return fits.compiled("doubled_joint").sub("", fits.compiled("set_for").sub("at ", details)), lead_in


def _as_written(request: Request, thing: str) -> str:
    """The writer's own spelling. She is the one who hears it, so "take her coat" becomes "take your coat"."""
    text = (thing and as_typed(thing, request.words.text)) or to_written(thing, sentence=False)
    for pattern, words in language_data(__file__)["to_her"].items():
        text = re.sub(pattern, words, text)
    return text.strip(".!?-\u2013: ")


def _add(request: Request, what: str, found: list[Schedule], times: str) -> str:
    home = request.home
    there = {(one.text.casefold(), one.start, one.rule) for one in coming_reminders(home.store)}
    new = [one for one in found if (what.casefold(), one.first.replace(tzinfo=None), one.rule) not in there]
    for schedule in new:
        added = add_reminder(
            home.store, what, schedule.first.replace(tzinfo=None), home.zone, request.now, schedule.rule
        )
        if added and added.due:
            home.emit(ReminderSet(home.local(added.due), what))
            request.record(phrase("added_record", what=_line(request, added, dated=True)))
    return phrase("added" if new else "already", her=request.her, when=times, what=what)


def _cancel(request: Request, reminder: Reminder, once: bool, what: str) -> str:
    cancel_reminder(request.home, reminder, request.now, once)
    gone = replace(reminder, rule="") if once else reminder
    request.record(phrase("cancelled_record", what=_line(request, gone, dated=True)))
    return phrase("skipped" if once else "cancelled", what=what)


def _when_in(marked: str) -> tuple[When, str]:
    """All that the words say of a time, and the other words."""
    words, when, rest, at = re.sub(r"(day|night|morrow)'s\b", r"\1", marked).split(), When(), [], 0
    while at < len(words):
        if (found := read_when(words, at)) and words[at : found[1]] != ["one"]:
            when, at = when.plus(found[0]), found[1]
        else:
            rest.append(words[at])
            at += 1
    return when, " ".join(rest)


def _is_then(request: Request, reminder: Reminder, when: When) -> bool:
    due = request.home.local(reminder.due or request.now)
    return fits_clock(when, due.time()) and (
        not when.has_day or due.date() in possible_days(when, request.written.date(), request.country)
    )


def _coming(request: Request) -> list[Reminder]:
    return [reminder for reminder in coming_reminders(request.home.store) if not reminder.timer]


def _listed(request: Request, reminders: list[Reminder]) -> str:
    lines = [f"• {_line(request, reminder)}" for reminder in reminders[:MOST_LISTED]]
    return "\n".join(lines + [phrase("more", count=len(reminders) - MOST_LISTED)] * (len(reminders) > MOST_LISTED))


def _line(request: Request, reminder: Reminder, dated: bool = False) -> str:
    due = request.home.local(reminder.due or request.now)
    when = _described(request, due, reminder.rule)
    if dated and not reminder.rule:  # "tomorrow" would not stay true in the record
        when = phrase("dated", day=wording.full_date(due), time=wording.clock(due))
    return phrase("line", what=reminder.text, when=when)


def _described(request: Request, first: datetime, rule: str) -> str:
    if not rule:
        return wording.moment(first, request.local)
    return phrase("repeats", repeats=wording.repeats(rule, first.date()), time=wording.clock_in_day(first))
