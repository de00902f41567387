"""Asks about the doses that are due: once for the organiser, and one at a time for loose medicines."""

from collections.abc import Callable
from datetime import timedelta

from assistant.care import rounds
from assistant.care.plan import medicine_named
from assistant.care.reports import Claim, open_dose, recent_dose
from assistant.dialogue.meaning import Handler
from assistant.dialogue.skills.medicines_claims import Step
from assistant.dialogue.skills.medicines_voice import DoseVoice, phrase
from assistant.events.conversation import Card, Choice
from assistant.household import Medicine
from assistant.store.doses import Line, open_lines
from assistant.text.wording import listed

ON_TIME = timedelta(minutes=5)  # after that even a first question must allow that she has taken it
MOST_NAMED = 3  # a longer spoken list is not remembered


class Round:
    def __init__(self, voice: DoseVoice, answers: Callable[[Step], dict[str, Handler]]) -> None:
        self._voice, self._talk, self._answers = voice, voice.talk, answers
        self._unanswered: list[Medicine] = []
        self._first_time: list[Medicine] = []
        self.asking: Step | None = None  # what the round's question is about

    def steps(self) -> list[Step]:
        """All that is due, the organiser first."""
        home, now = self._voice.home, self._talk.now
        medicines = filter(None, (medicine_named(home.household, line.medicine) for line in open_lines(home.store)))
        doses = [dose for medicine in dict.fromkeys(medicines) if (dose := open_dose(home, medicine, now))]
        times = sorted({dose.due for dose in doses if dose.medicine.box})
        boxes = [[Claim(d.medicine, d) for d in doses if d.medicine.box and d.due == due] for due in times]
        return [Step(claims, box=True) for claims in boxes] + [
            Step([Claim(d.medicine, d)]) for d in doses if not d.medicine.box
        ]

    def lines(self, medicines: list[Medicine]) -> list[Line]:
        return [
            line
            for line in open_lines(self._talk.store)
            if medicine_named(self._talk.household, line.medicine) in medicines
        ]

    def waiting(self) -> list[Line]:
        return [line for line in open_lines(self._talk.store) if line.ask_at and line.ask_at <= self._talk.now]

    def begin(self) -> None:
        """Everything that is waiting shares one chime. If she does not answer the first, the rest waits with it."""
        if not (lines := self.waiting()):
            return
        now, household = self._talk.now, self._talk.household
        rounds.note_asked(self._voice.home, lines, now)
        due = {line: medicine for line in lines if (medicine := medicine_named(household, line.medicine))}
        self._unanswered = list(dict.fromkeys([*due.values(), *self._unanswered]))
        self._first_time = [m for line, m in due.items() if not line.asks and line.due and now - line.due <= ON_TIME]
        steps = sorted(self._left(), key=lambda step: step.medicines[0] not in due.values())
        if steps:
            self._talk.chime(vital=True)
            if len(steps) > MOST_NAMED:
                self._voice.say("many_due", count=len(steps))
            elif len(steps) > 1:
                self._voice.say("some_due", what=listed([self._voice.what(s.medicines, s.box) for s in steps]))
            self._ask(steps[0], "first")

    def go_on(self) -> None:
        if steps := self._left():
            self._ask(steps[0], "next_one")

    def answered(self, medicines: list[Medicine]) -> None:
        self._unanswered = [medicine for medicine in self._unanswered if medicine not in medicines]

    def close_if_settled(self) -> None:
        """A question must not outlive its dose: the window may have closed, or the plan changed."""
        if self.asking and self.asking not in self.steps():
            if self._voice.question and self._voice.question.stays:
                self._voice.close()
            self.asking = None

    def card(self, step: Step) -> Card:
        medicine, dose = step.medicines[0], step.claims[0].dose
        name = phrase("words_box") if step.box else medicine.name
        shown = [f"{medicine.name} {medicine.dose}".strip() for medicine in step.medicines]
        text = phrase(
            "card_text", due=self._voice.when(dose.due) if dose else "", it=phrase("them" if step.box else "it")
        )
        return Card(
            Card.Kind.MEDICINE,
            phrase("card_box") if step.box else shown[0],
            f"{text}\n{', '.join(shown)}" if step.box else text,
            tuple(
                Choice(phrase(f"choice_{key}"), phrase(f"words_{key}", name=name))
                for key in ("taken", "later", "unsure", "skip")
            ),
        )

    def _left(self) -> list[Step]:
        return [step for step in self.steps() if set(step.medicines) & set(self._unanswered)]

    def _ask(self, step: Step, key: str) -> None:
        voice, now, person = self._voice, self._talk.now, self._talk.household.person
        doses = [claim.dose for claim in step.claims if claim.dose]
        near = {dose.medicine: line for dose in doses if (line := recent_dose(voice.home, dose, now))}
        if near:
            key = "near"
        elif not set(step.medicines) <= set(self._first_time):
            key = "again"
        text = voice.text(
            key,
            name=f"{person.name}, " if person.name else "",
            what=voice.what(step.medicines, step.box),
            amount=f", {step.medicines[0].dose}" if step.medicines[0].dose and not step.box else "",
            it=phrase("them" if step.box else "it"),
            due=voice.when(doses[0].due),
            place=phrase("look_box" if step.box else "look_packet"),
            recent=voice.what(list(near)),
            at=voice.when(max((line.at for line in near.values()), default=now)),
        )
        voice.ask(text, self._answers(step), self.card(step), stays=True)
        self.asking = step
