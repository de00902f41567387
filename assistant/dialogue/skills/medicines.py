"""Medicines: keeps the record up to date, asks at the time, and takes what she says about a dose."""

from dataclasses import replace
from datetime import datetime, timedelta

from assistant.care import rounds
from assistant.care.away import absence
from assistant.care.clock import believable
from assistant.care.plan import DAY, doses_between
from assistant.care.reports import Claim, Doubt
from assistant.care.upkeep import keep_record, take_up_plan
from assistant.dialogue.conversation import Conversation, Priority
from assistant.dialogue.meaning import Handler, Meaning, Turn
from assistant.dialogue.skill import Skill
from assistant.dialogue.skills import medicines_words as words
from assistant.dialogue.skills.medicines_claims import Step, claim_for, is_long_ago, named_steps, round_steps
from assistant.dialogue.skills.medicines_facts import tell_taken
from assistant.dialogue.skills.medicines_reports import Reports
from assistant.dialogue.skills.medicines_round import Round
from assistant.dialogue.skills.medicines_voice import DoseVoice, phrase
from assistant.events.conversation import Card
from assistant.household import Household, Medicine
from assistant.store.doses import HER_WORD, Status, line_for, open_lines
from assistant.store.help import Stage, open_call
from assistant.turn import Expecting

IT_LASTS = timedelta(minutes=3)  # for this long "it" is the medicine last spoken of
HELP_COMES_FIRST = timedelta(hours=1)  # no medicine is asked about this soon after a call that nobody has answered
REPORTS = ("dose_taken", "dose_skipped", "dose_not_taken", "dose_later", "dose_unsure", "ask_doses")


class Medicines(Skill):
    def __init__(self, talk: Conversation) -> None:
        super().__init__(talk)
        self._voice = DoseVoice(talk)
        self._round = Round(self._voice, self._answers)
        self._reports = Reports(self._voice, self._speak_of, self._round.go_on)
        self._subject: tuple[Step, datetime] | None = None

    @classmethod
    def lists(cls, household: Household) -> dict[str, list[str]]:
        return {"medicine": list(words.names(household.medicines))}

    @classmethod
    def refine(cls, meaning: Meaning, household: Household) -> Meaning | None:
        return words.refined(meaning, household)

    def start(self) -> None:
        take_up_plan(self._voice.home, None, self.talk.now)
        rounds.ask_now(self._voice.home, self.talk.now)

    def household_changed(self, before: Household) -> None:
        take_up_plan(self._voice.home, before, self.talk.now)
        if before.medicines != self.talk.household.medicines and not self._round.asking:
            self._voice.close()  # its doses may be gone from the plan

    def tick(self) -> None:
        added = keep_record(self._voice.home, self.talk.now)
        self._round.close_if_settled()
        if self._round.waiting() and not self._held_until():
            self.talk.when_free(Priority.MEDICINE, self._round.begin)
        elif any(line.status is Status.PAUSED for line in added) and not absence(self.talk.store, self.talk.now).away:
            self.talk.when_free(Priority.MEDICINE, self._say_on_hold)

    def next_due(self) -> datetime | None:
        now = self.talk.now
        asks = [line.ask_at for line in open_lines(self.talk.store)]
        moments = [rounds.next_change(self._voice.home, now), self._held_until(), *asks]
        return min((moment for moment in moments if moment and moment > now), default=None)

    def card(self) -> Card | None:
        return next(map(self._round.card, self._round.steps()), None)

    def next_today(self) -> list[tuple[datetime, str]]:
        home, now = self._voice.home, self.talk.now
        coming = (
            (dose.due, phrase("next_today_box") if medicine.box else medicine.name)
            for medicine in home.household.medicines
            for dose in doses_between(medicine, home.zone, now, now + DAY)
            if dose.day == home.day(now) and not line_for(home.store, medicine.name, dose.slot)
            if believable(now) and not absence(home.store, dose.due).doses_paused
        )
        return list(dict.fromkeys(coming))

    def on_dose_taken(self, turn: Turn) -> None:
        if not self._voice.is_hers(turn):
            return
        sentence = words.read(turn.text, self.talk.household)
        if sentence.has("not_her_own"):
            self._reports.took([_unnamed(Doubt.UNSCHEDULED)])
        elif self._voice.on_hold and not sentence.named and not self._is_doubtful(turn):
            self._reports.took([_unnamed(None)])
        elif ((steps := self._steps(sentence)) and not self._voice.on_hold) or sentence.named:
            self._took(steps, sentence, self._is_doubtful(turn))
        else:
            self._ask_which(sentence)

    def on_dose_skipped(self, turn: Turn) -> None:
        if not self._voice.is_hers(turn):
            return
        steps = [
            replace(
                step, claims=claims, confirm=step.confirm or self._is_doubtful(turn) or any(c.doubt for c in claims)
            )
            for step in self._steps(words.read(turn.text, self.talk.household), ahead=True)
            if (claims := [claim for claim in step.claims if claim.dose and not self._is_settled(claim)])
        ]
        if self._voice.on_hold:
            self._say_on_hold()
        elif steps:
            self._reports.skipping(steps)
        else:
            self._voice.say("nothing_to_skip")

    def on_dose_not_taken(self, turn: Turn) -> None:
        sentence = words.read(turn.text, self.talk.household)
        if due := self._due_now(sentence):
            self._not_yet(due)
        elif not self._reports.offer_to_take_back(sentence.named):
            tell_taken(self._voice, sentence, caution=True)

    def on_dose_later(self, turn: Turn) -> None:
        sentence = words.read(turn.text, self.talk.household)
        if due := self._due_now(sentence, whole_round=True):
            self._later(due, turn)
        else:
            tell_taken(self._voice, sentence, caution=True)

    def on_dose_unsure(self, turn: Turn) -> None:
        sentence = words.read(turn.text, self.talk.household)
        if due := self._due_now(sentence):
            self._unsure(due)
        else:
            tell_taken(self._voice, sentence)

    def _answers(self, step: Step) -> dict[str, Handler]:
        def took(_: Turn) -> None:
            self._reports.took([step])

        def not_yet(_: Turn) -> None:
            self._not_yet(step)

        return {
            "yes": took,
            "took_it": took,
            "no": not_yet,
            "not_yet": not_yet,
            "not_sure": lambda _: self._unsure(step),
            "later": lambda turn: self._later(self._all_due(), turn),
            "okay": lambda _: self._voice.say("nothing_due"),
        }

    def _steps(self, sentence: words.Sentence, ahead: bool = False) -> list[Step]:
        home, now = self._voice.home, self.talk.now
        told = words.period(sentence, self.talk.local, ahead)
        if sentence.named:
            return named_steps(home, sentence, told, now)
        if sentence.has("pronoun") and not sentence.has("about_medicine") and (it := self._it()):
            several = sentence.has("all_of_them") and not it.box and len(self._round.steps()) > 1
            if not several:
                return [Step([claim_for(home, medicine, told, now) for medicine in it.medicines], it.box)]
        steps = round_steps(home, sentence, told, now)
        as_needed = any(medicine.as_needed for medicine in home.household.medicines)
        if as_needed and (sentence.has("one_pill") or not sentence.has("about_medicine")) and not self._round.steps():
            return []
        # "A pill" or "it", out of the blue, is not sure to be this dose.
        vague = sentence.has("one_pill") or not (
            sentence.has("about_medicine") or sentence.has("box") or self._round.steps()
        )
        return [replace(step, confirm=step.confirm or vague) for step in steps]

    def _took(self, steps: list[Step], sentence: words.Sentence, doubtful: bool) -> None:
        doubtful |= is_long_ago(words.period(sentence, self.talk.local), self.talk.now)
        if len(steps) > 1 and not sentence.named:
            self._voice.say("one_at_a_time")
        self._reports.took([replace(s, confirm=s.confirm or doubtful, count=_count(s, sentence)) for s in steps])

    def _ask_which(self, sentence: words.Sentence) -> None:
        def named(turn: Turn) -> bool:
            answer = words.read(turn.text, self.talk.household)
            if answer.named and self._voice.is_hers(turn) and not words.is_hedged(answer):
                both = replace(sentence, mentions=answer.mentions)
                self._took(self._steps(both), both, doubtful=True)
                return True
            return False

        answers: dict[str, Handler] = {
            "not_sure": lambda _: self._reports.took([_unnamed(Doubt.UNSCHEDULED)]),
            "no": lambda _: self._voice.say("nothing_noted"),
        }
        question = self._voice.ask(self._voice.text("which"), answers)
        question.free, question.expecting = named, Expecting.REQUEST

    def _is_doubtful(self, turn: Turn) -> bool:
        """A guess, a doubtful hearing, or a rival hearing that denies it or names another medicine."""
        named = words.read(turn.text, self.talk.household).named
        opposed = any(
            rival.intent in REPORTS
            and (rival.intent != turn.meaning.intent or words.read(rival.text, self.talk.household).named != named)
            for rival in turn.rivals
        )
        return turn.meaning.guessed or not turn.utterance.sure or opposed or turn.utterance.text.rstrip().endswith("?")

    def _is_settled(self, claim: Claim) -> bool:
        line = line_for(self.talk.store, claim.medicine.name, claim.dose.slot) if claim.dose else None
        return line is not None and line.status in HER_WORD

    def _it(self) -> Step | None:
        question = self.talk.question
        if (
            self._round.asking
            and question
            and question is self._voice.question
            and question.stays
            and self.talk.now - question.asked_at <= IT_LASTS
        ):
            return self._round.asking
        return self._subject[0] if self._subject and abs(self.talk.now - self._subject[1]) <= IT_LASTS else None

    def _speak_of(self, step: Step) -> None:
        self._subject = (step, self.talk.now)
        self._round.answered(step.medicines)

    def _all_due(self) -> Step:
        return Step([claim for step in self._round.steps() for claim in step.claims])

    def _due_now(self, sentence: words.Sentence, whole_round: bool = False) -> Step | None:
        if sentence.named:
            claims = [claim for claim in self._all_due().claims if claim.medicine in sentence.named]
            return Step(claims) if claims else None
        steps = self._round.steps()
        if steps and whole_round and not sentence.has("box"):
            return self._all_due()
        return (
            self._round.asking if self._round.asking in steps and not sentence.has("box") else next(iter(steps), None)
        )

    def _not_yet(self, step: Step) -> None:
        self._leave(step)
        self._voice.say("not_yet" if self._will_ask(step) else "later_closing")
        self._round.go_on()

    def _unsure(self, step: Step) -> None:
        self._leave(step)
        place = phrase("look_box" if step.box else "look_packet")
        self._voice.say("unsure", what=self._voice.what(step.medicines, step.box), place=place)
        self._round.go_on()

    def _later(self, step: Step, turn: Turn) -> None:
        self._leave(step)
        asked = rounds.ask_later(
            self._voice.home,
            self._round.lines(step.medicines),
            self.talk.now,
            words.put_off_until(turn.text, self.talk.local),
        )
        self._voice.say("later" if asked else "later_closing", at=asked and self._voice.when(asked))
        self._round.go_on()

    def _will_ask(self, step: Step) -> bool:
        return any(
            line.ask_at and line.closes and line.ask_at < line.closes for line in self._round.lines(step.medicines)
        )

    def _leave(self, step: Step) -> None:
        self._voice.close()
        self._speak_of(step)

    def _held_until(self) -> datetime | None:
        call = open_call(self.talk.store)
        until = call.at + HELP_COMES_FIRST if call and call.stage is not Stage.ANSWERED else None
        return until if call and until and call.at <= self.talk.now < until else None

    def _say_on_hold(self) -> None:
        self._voice.say("on_hold")


def _unnamed(doubt: Doubt | None) -> Step:
    return Step([Claim(Medicine(phrase("unnamed")), None, doubt)])


def _count(step: Step, sentence: words.Sentence) -> int:
    """How many she took, where that may be more than one dose."""
    claim = step.claims[0]
    if sentence.has("another") and claim.medicine.times and not claim.doubt:
        return max(2, sentence.count)
    usual = claim.medicine.dose.startswith(f"{sentence.count} ") or (step.box and not sentence.has("twice"))
    return 1 if usual or (claim.doubt and sentence.has("twice")) else sentence.count
